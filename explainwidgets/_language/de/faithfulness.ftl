faithfulness-skipped = Dafür sind mindestens { $n } Fälle mit zwei oder mehr { noun-parts-dative } nötig.
faithfulness-failed = Mit { $methods } bewegt das Verdecken der wichtigsten { faithfulness-parts } die Prognose nicht klar stärker als das Verdecken zufälliger. Geben Sie diese Gründe nicht weiter: Versuchen Sie eine andere Methode.
faithfulness-passed = Das Verdecken der wichtigsten { faithfulness-parts } bewegt die Prognose stärker als das Verdecken zufälliger: im Mittel { $leads }.
faithfulness-lead =
    { $n ->
        [1] um { $lead }
       *[other] um { $lead } mit { $method }
    }
faithfulness-parts = { noun-parts }
faithfulness-deletion = Vorsprung beim Verdecken
faithfulness-insertion = Vorsprung beim Aufdecken
faithfulness-better = Besser als Zufall
faithfulness-verdict =
    { $passed ->
        [true] ja
       *[false] nicht klar
    }
faithfulness-note = Auf Basis von { noun-n-cases-dative }. Ein Vorsprung ist der mittlere Abstand zwischen der Kurve einer Methode und der einer zufälligen Reihenfolge.
faithfulness-random = Zufällige Reihenfolge
faithfulness-plot =
    { $curve ->
       *[deletion] Verdecken: niedriger ist besser
        [insertion] Aufdecken: höher ist besser
    }
faithfulness-x =
    { $curve ->
       *[deletion] Anteil verdeckter { faithfulness-parts }
        [insertion] Anteil aufgedeckter { faithfulness-parts }
    }
faithfulness-y =
    { $task ->
        [score] Bewertung der Prognose
        [number] Abstand vom Mittel
       *[class] Wahrscheinlichkeit der Prognose
    }
