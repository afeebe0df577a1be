effects-curve = { $label } von { $first } bis { $last }: { effects-subject } { $shape }.
effects-levels =
    { $n ->
        [one] { $label }, beim einzigen erprobten Wert: { effects-subject } { $shape }.
       *[other] { $label }, unter { $n } erprobten Werten: { effects-subject } { $shape }.
    }
effects-subject =
    { $centred ->
        [true] Die { noun-output }, gemessen an ihrem Mittel,
       *[false] Die mittlere { noun-output }
    }
effects-gap = Ohne Angabe: { $output }.
effects-mixed = Das Mittel verdeckt, dass einzelne Fälle verschieden reagieren.
effects-still = ändert sich kaum ({ $band })
effects-ranking = ist am höchsten bei { $top } ({ $high }) und am niedrigsten bei { $bottom } ({ $low })
effects-wavy = schwankt und ist am höchsten bei { $top } ({ $high }) und am niedrigsten bei { $bottom } ({ $low })
effects-uneven = { $clause } (mit Schwankungen)
effects-rough =
    { $then ->
        [true] variiert dann ({ $band })
       *[false] variiert ({ $band })
    }
effects-flat =
    { $then ->
        [true] bleibt dann etwa gleich ({ $band })
       *[false] bleibt etwa gleich ({ $band })
    }
effects-first =
    { $way ->
       *[rises] steigt von { $start } auf { $end }
        [soars] steigt steil von { $start } auf { $end }
        [falls] fällt von { $start } auf { $end }
        [plunges] fällt steil von { $start } auf { $end }
    }
effects-then =
    { $way ->
       *[rises] steigt dann auf { $end }
        [soars] steigt dann steil auf { $end }
        [falls] fällt dann auf { $end }
        [plunges] fällt dann steil auf { $end }
    }
effects-until =
    { $flat ->
        [true] { $clause } bis { $at }
       *[false] { $clause } bei { $at }
    }
effects-axis =
    { $centred ->
        [true] Änderung der { noun-output }
       *[false] Mittlere { noun-output }
    }
effects-cases = Fälle
effects-key = Das ist die mittlere Antwort des Modells, wenn jeder Fall diesen Wert hätte und alles andere gleich bliebe. Wo es wenige Fälle gibt, ist sie unsicherer, und sie zeigt keine Ursache.
effects-key-accumulated = Jeder Fall wird nur zu den Werten neben seinem eigenen verschoben, und die Änderungen der Antwort des Modells werden aufsummiert. Wo es wenige Fälle gibt, ist das unsicherer, und es zeigt keine Ursache.
effects-key-singles =
    { $shifted ->
        [true] Die dünnen Linien zeigen { noun-n-cases } einzeln, jeweils auf die Höhe des Mittels verschoben.
       *[false] Die dünnen Linien zeigen { noun-n-cases } einzeln.
    }
effects-key-sample = Gemittelt wird über { $size } der { $n } Fälle.
effects-others = Weitere Merkmale ({ $n })
effects-by-value = Der mittlere Einfluss, Wert für Wert
effects-tracing = Verlauf des Merkmals wird berechnet
effects-shortened = Nur { $done } der { $n } wichtigsten Merkmale haben eine Kurve, damit { $seconds } Sekunden reichen.
