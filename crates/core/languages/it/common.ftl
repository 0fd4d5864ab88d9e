## common

common-and = { $first } e { $last }
common-moment = { $weekday } { $day } { $year }, { $time }
common-short-day = { $day } { $month }
common-day = { $day } { $month }
common-day-and-year = { $day } { $year }
common-month-and-year = { $month } { $year }
common-weekday = { $number ->
    [1] lun
    [2] mar
    [3] mer
    [4] gio
    [5] ven
    [6] sab
   *[7] dom
}
common-short-month = { $number ->
    [1] gen
    [2] feb
    [3] mar
    [4] apr
    [5] mag
    [6] giu
    [7] lug
    [8] ago
    [9] set
    [10] ott
    [11] nov
   *[12] dic
}
common-month = { $number ->
    [1] gennaio
    [2] febbraio
    [3] marzo
    [4] aprile
    [5] maggio
    [6] giugno
    [7] luglio
    [8] agosto
    [9] settembre
    [10] ottobre
    [11] novembre
   *[12] dicembre
}
common-language = { $code ->
    [en] inglese
    [es] spagnolo
    [pt] portoghese
    [fr] francese
    [de] tedesco
    [it] italiano
    [nl] olandese
    [ca] catalano
    [pl] polacco
    [ro] rumeno
    [sv] svedese
    [da] danese
    [no] norvegese
    [fi] finlandese
    [cs] ceco
    [el] greco
    [tr] turco
    [ru] russo
    [uk] ucraino
    [ar] arabo
    [he] ebraico
    [hi] hindi
    [zh] cinese
    [ja] giapponese
    [ko] coreano
   *[other] { $code }
}
