calibration-skipped = Dafür sind die tatsächlichen Ergebnisse von mindestens { $n } Fällen nötig.
calibration-predicted-class = das prognostizierte Ergebnis
calibration-overall = Bei { noun-n-cases-dative } beträgt die mittlere Wahrscheinlichkeit für { $name } { $says }; eingetreten ist es bei { $real } davon.
calibration-band = Bei { noun-n-cases-dative } mit ähnlicher Wahrscheinlichkeit beträgt diese im Mittel { $says }; eingetreten ist es aber bei { $real } davon.
calibration-side = Bei { noun-n-cases-dative } mit der Prognose „{ $decision }“ beträgt die mittlere Wahrscheinlichkeit { $says }; eingetreten ist es aber bei { $real } davon.
calibration-verdict =
    { $status ->
        [warning] Geben Sie die Wahrscheinlichkeiten nicht weiter und legen Sie keine Schwelle allein danach fest: Lassen Sie sie erst an neuen Fällen neu kalibrieren.
        [info] Stufe für Stufe verglichen, liegen die Wahrscheinlichkeiten im Mittel um { $gap } daneben. Es sind zu wenige Fälle, um zu sagen, ob das Zufall ist.
       *[passed] Stufe für Stufe verglichen, liegen die Wahrscheinlichkeiten im Mittel nur um { $gap } daneben.
    }
calibration-says = Laut Modell
calibration-happened = Eingetreten
calibration-interval = Mit Zufallsspanne
calibration-note = Auf Basis von { noun-n-cases-dative }, in Stufen ähnlicher Wahrscheinlichkeit. Stufen mit weniger als { $least } Fällen werden nicht gezeigt. Die Zufallsspanne ist ein 95-%-Intervall.
calibration-model = Dieses Modell
calibration-perfect = Perfekt
calibration-plot = Näher an der Diagonale ist besser
calibration-x = Genannte Wahrscheinlichkeit für { $name }
calibration-y = Wie oft es eintrat
