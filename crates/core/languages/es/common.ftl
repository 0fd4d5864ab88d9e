## common

common-and = { $first } y { $last }
common-moment = { $weekday } { $day } { $year }, { $time }
common-short-day = { $day } { $month }
common-day = { $day } de { $month }
common-day-and-year = { $day } de { $year }
common-month-and-year = { $month } de { $year }
common-weekday = { $number ->
    [1] lun
    [2] mar
    [3] mié
    [4] jue
    [5] vie
    [6] sáb
   *[7] dom
}
common-short-month = { $number ->
    [1] ene
    [2] feb
    [3] mar
    [4] abr
    [5] may
    [6] jun
    [7] jul
    [8] ago
    [9] sept
    [10] oct
    [11] nov
   *[12] dic
}
common-month = { $number ->
    [1] enero
    [2] febrero
    [3] marzo
    [4] abril
    [5] mayo
    [6] junio
    [7] julio
    [8] agosto
    [9] septiembre
    [10] octubre
    [11] noviembre
   *[12] diciembre
}
common-language = { $code ->
    [en] inglés
    [es] español
    [pt] portugués
    [fr] francés
    [de] alemán
    [it] italiano
    [nl] neerlandés
    [ca] catalán
    [pl] polaco
    [ro] rumano
    [sv] sueco
    [da] danés
    [no] noruego
    [fi] finés
    [cs] checo
    [el] griego
    [tr] turco
    [ru] ruso
    [uk] ucraniano
    [ar] árabe
    [he] hebreo
    [hi] hindi
    [zh] chino
    [ja] japonés
    [ko] coreano
   *[other] { $code }
}
