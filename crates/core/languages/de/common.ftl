## common

common-and = { $first } und { $last }
common-moment = { $weekday }, { $day } { $year }, { $time }
common-short-day = { $day }. { $month }
common-day = { $day }. { $month }
common-day-and-year = { $day } { $year }
common-month-and-year = { $month } { $year }
common-weekday = { $number ->
    [1] Mo.
    [2] Di.
    [3] Mi.
    [4] Do.
    [5] Fr.
    [6] Sa.
   *[7] So.
}
common-short-month = { $number ->
    [1] Jan.
    [2] Feb.
    [3] März
    [4] Apr.
    [5] Mai
    [6] Juni
    [7] Juli
    [8] Aug.
    [9] Sept.
    [10] Okt.
    [11] Nov.
   *[12] Dez.
}
common-month = { $number ->
    [1] Januar
    [2] Februar
    [3] März
    [4] April
    [5] Mai
    [6] Juni
    [7] Juli
    [8] August
    [9] September
    [10] Oktober
    [11] November
   *[12] Dezember
}
common-language = { $code ->
    [en] Englisch
    [es] Spanisch
    [pt] Portugiesisch
    [fr] Französisch
    [de] Deutsch
    [it] Italienisch
    [nl] Niederländisch
    [ca] Katalanisch
    [pl] Polnisch
    [ro] Rumänisch
    [sv] Schwedisch
    [da] Dänisch
    [no] Norwegisch
    [fi] Finnisch
    [cs] Tschechisch
    [el] Griechisch
    [tr] Türkisch
    [ru] Russisch
    [uk] Ukrainisch
    [ar] Arabisch
    [he] Hebräisch
    [hi] Hindi
    [zh] Chinesisch
    [ja] Japanisch
    [ko] Koreanisch
   *[other] { $code }
}
