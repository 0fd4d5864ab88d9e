## common

common-and = { $first } and { $last }
common-moment = { $weekday } { $day } { $year }, { $time }
common-short-day = { $day } { $month }
common-day = { $day } { $month }
common-day-and-year = { $day } { $year }
common-month-and-year = { $month } { $year }
common-weekday = { $number ->
    [1] Mon
    [2] Tue
    [3] Wed
    [4] Thu
    [5] Fri
    [6] Sat
   *[7] Sun
}
common-short-month = { $number ->
    [1] Jan
    [2] Feb
    [3] Mar
    [4] Apr
    [5] May
    [6] Jun
    [7] Jul
    [8] Aug
    [9] Sep
    [10] Oct
    [11] Nov
   *[12] Dec
}
common-month = { $number ->
    [1] January
    [2] February
    [3] March
    [4] April
    [5] May
    [6] June
    [7] July
    [8] August
    [9] September
    [10] October
    [11] November
   *[12] December
}
common-language = { $code ->
    [en] English
    [es] Spanish
    [pt] Portuguese
    [fr] French
    [de] German
    [it] Italian
    [nl] Dutch
    [ca] Catalan
    [pl] Polish
    [ro] Romanian
    [sv] Swedish
    [da] Danish
    [no] Norwegian
    [fi] Finnish
    [cs] Czech
    [el] Greek
    [tr] Turkish
    [ru] Russian
    [uk] Ukrainian
    [ar] Arabic
    [he] Hebrew
    [hi] Hindi
    [zh] Chinese
    [ja] Japanese
    [ko] Korean
   *[other] { $code }
}
