## common

common-and = { $first } e { $last }
common-moment = { $weekday }, { $day } de { $year }, { $time }
common-short-day = { $day } de { $month }
common-day = { $day } de { $month }
common-day-and-year = { $day } de { $year }
common-month-and-year = { $month } de { $year }
common-weekday = { $number ->
    [1] seg.
    [2] ter.
    [3] qua.
    [4] qui.
    [5] sex.
    [6] sáb.
   *[7] dom.
}
common-short-month = { $number ->
    [1] jan.
    [2] fev.
    [3] mar.
    [4] abr.
    [5] mai.
    [6] jun.
    [7] jul.
    [8] ago.
    [9] set.
    [10] out.
    [11] nov.
   *[12] dez.
}
common-month = { $number ->
    [1] janeiro
    [2] fevereiro
    [3] março
    [4] abril
    [5] maio
    [6] junho
    [7] julho
    [8] agosto
    [9] setembro
    [10] outubro
    [11] novembro
   *[12] dezembro
}
common-language = { $code ->
    [en] inglês
    [es] espanhol
    [pt] português
    [fr] francês
    [de] alemão
    [it] italiano
    [nl] neerlandês
    [ca] catalão
    [pl] polaco
    [ro] romeno
    [sv] sueco
    [da] dinamarquês
    [no] norueguês
    [fi] finlandês
    [cs] checo
    [el] grego
    [tr] turco
    [ru] russo
    [uk] ucraniano
    [ar] árabe
    [he] hebraico
    [hi] hindi
    [zh] chinês
    [ja] japonês
    [ko] coreano
   *[other] { $code }
}
