note-title = Was „{ $target }“ vorhersagt
note-fitted-here = Es wurde kein Modell angegeben, daher wurde für diesen Bericht eines trainiert. Wie, steht unter „Über diesen Bericht“.
note-forest = Random Forest
note-fit =
    { $task ->
        [number] Es wurde kein Modell angegeben. Daher wurde ein Random Forest aus { $trees } Bäumen trainiert, der „{ $target }“ als Zahl prognostiziert, mit { note-fit-data }.
       *[class] Es wurde kein Modell angegeben. Daher wurde ein Random Forest aus { $trees } Bäumen trainiert, der „{ $target }“ als eine der Klassen { $classes } prognostiziert, mit { note-fit-data }.
    }
note-fit-data =
    { $columns ->
        [one] { $columns } Spalte und { note-rows } (Startwert { $seed })
       *[other] { $columns } Spalten und { note-rows } (Startwert { $seed })
    }
note-rows =
    { $n ->
        [one] { $n } Zeile
       *[other] { $n } Zeilen
    }
note-held-out = Die übrigen { note-rows }, ein zufälliges Viertel, wurden nicht zum Training verwendet. Sie werden hier erklärt.
note-origin =
    { $same ->
        [true] Erklärt werden genau die Daten, mit denen es trainiert wurde ({ note-rows }); das lässt es besser aussehen, als es ist.
       *[false] Die erklärten Daten ({ note-rows }) stammen aus einer eigenen Tabelle.
    }
note-sample = Erklärt wird eine Zufallsstichprobe von { $sample } der { $n } Zeilen.
note-no-value =
    { $n ->
        [one] { $n } von { $total } Zeilen hat keinen Wert für „{ $target }“
       *[other] { $n } von { $total } Zeilen haben keinen Wert für „{ $target }“
    }
note-unlabelled =
    { $kept ->
        [true] { note-no-value }: erklärt, aber bei der Bewertung des Modells nicht berücksichtigt.
       *[false] { note-no-value }: nicht verwendet.
    }
note-left-out =
    { $why ->
        [identifiers] Weggelassen, da offenbar Kennungen oder Freitext: { $names }.
        [constant] Weggelassen, da offenbar in jeder Zeile gleich: { $names }.
       *[asked] Auf Wunsch weggelassen: { $names }.
    }
note-swapped = { $model } liegt nur bei { $share } von { $n } geprüften Zeilen richtig. Sind die Klassen vertauscht, in den Daten oder in --class-labels?
note-stopped-early =
    { $used ->
        [best] Das Training von { $file } wurde früh beendet. Verwendet werden die ersten { $best } der { $total } Runden, wie vom Schätzer, der die Datei gespeichert hat.
       *[all] Das Training von { $file } wurde früh beendet. Verwendet werden alle { $total } Runden, wie von Booster.predict, obwohl die ersten { $best } am besten abschnitten.
    }
note-sklearn-version = Das Modell wurde mit scikit-learn { $saved } gespeichert, installiert ist aber Version { $installed }.
note-xgboost-version = Das Modell wurde mit einer anderen als der installierten Version von XGBoost gespeichert.
note-version = { $file }: { $mismatch } Es kann fehlschlagen oder anders prognostizieren als zuvor.
