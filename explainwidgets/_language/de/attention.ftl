attention-title = Was Aufmerksamkeit braucht
attention-nothing = Nichts fällt auf.
attention-unchecked = Das Modell wurde nicht auf Mängel geprüft, etwa auf Benachteiligung oder auf Angaben, die man erst im Nachhinein kennt.
attention-evidence = Belege ansehen
attention-cases = Diese Fälle ansehen
attention-unreliable = Die Antworten des Modells sind unzuverlässig
attention-scale = Die Prognosen scheinen einen anderen Maßstab zu haben
attention-guess = Nicht klar besser als Raten
attention-guess-next = Verlassen Sie sich nicht auf dieses Modell, solange es bei anderen Fällen nicht besser abgeschnitten hat.
attention-cut-off = Die Schwelle ist vielleicht falsch gewählt
attention-cheaper = Eine Schwelle von { $cut_off } hätte bei diesen Fällen { $saving } weniger gekostet. Bestätigen Sie das an neuen Fällen, bevor Sie sie ändern.
attention-training = Die Kennzahlen sind vielleicht zu gut
attention-check = Warnung: { $topic }
attention-list =
    { $list ->
        [borderline] Knapp entschieden: { noun-n-cases }
        [confidently-wrong] Sicher, aber falsch: { noun-n-cases }
       *[largest-errors] Größte Fehler: { noun-n-cases }
    }
attention-list-next =
    { $list ->
        [borderline] Sie könnten so oder so ausgehen. Lassen Sie sie von einem Menschen prüfen.
       *[other] Suchen Sie nach fehlerhaften Einträgen oder nach etwas, das das Modell nicht sehen kann.
    }
