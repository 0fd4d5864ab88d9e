## common

common-and = { $first } et { $last }
common-moment = { $weekday } { $day } { $year }, { $time }
common-short-day = { $day } { $month }
common-day = { $day ->
    [1] 1er { $month }
   *[other] { $day } { $month }
}
common-day-and-year = { $day } { $year }
common-month-and-year = { $month } { $year }
common-weekday = { $number ->
    [1] lun.
    [2] mar.
    [3] mer.
    [4] jeu.
    [5] ven.
    [6] sam.
   *[7] dim.
}
common-short-month = { $number ->
    [1] janv.
    [2] févr.
    [3] mars
    [4] avr.
    [5] mai
    [6] juin
    [7] juil.
    [8] août
    [9] sept.
    [10] oct.
    [11] nov.
   *[12] déc.
}
common-month = { $number ->
    [1] janvier
    [2] février
    [3] mars
    [4] avril
    [5] mai
    [6] juin
    [7] juillet
    [8] août
    [9] septembre
    [10] octobre
    [11] novembre
   *[12] décembre
}
common-language = { $code ->
    [en] anglais
    [es] espagnol
    [pt] portugais
    [fr] français
    [de] allemand
    [it] italien
    [nl] néerlandais
    [ca] catalan
    [pl] polonais
    [ro] roumain
    [sv] suédois
    [da] danois
    [no] norvégien
    [fi] finnois
    [cs] tchèque
    [el] grec
    [tr] turc
    [ru] russe
    [uk] ukrainien
    [ar] arabe
    [he] hébreu
    [hi] hindi
    [zh] chinois
    [ja] japonais
    [ko] coréen
   *[other] { $code }
}
