feedback-note-everywhere = { $label } überall ignorieren.
feedback-note-case = { $label } in Fall { $id } ignorieren.
feedback-note-outcome = Das richtige Ergebnis von Fall { $id } ist { $outcome }.
feedback-no-id = (ohne Kennung)
feedback-none = Es gibt noch keine Notizen.
feedback-reason = Dieser Grund ist falsch
feedback-wrong-here = Für diesen Fall
feedback-wrong-everywhere = Überall
feedback-outcome = Das richtige Ergebnis ist
feedback-set-outcome = Notieren
feedback-click =
    { $kind ->
        [image] Klicken Sie auf einen Bereich der gefärbten Kopie, um ihn zu wählen. Der gewählte ist geschwärzt.
       *[other] Klicken Sie auf ein Wort, um es zu wählen.
    }
feedback-not-learnt = Kein Trainingstext enthält { $label }, also gibt es nichts zu verlernen. Für diesen Fall können Sie es trotzdem notieren.
feedback-needs-outcome = Das Ergebnis dieses Falls ist nicht bekannt. Notieren Sie das richtige, sonst wird die Antwort des Modells gelernt.
feedback-notes = Notizen
feedback-hint = Notieren Sie einen Grund, den das Modell nicht nutzen soll, oder das richtige Ergebnis eines Falls. Eine Kopie des Modells kann dann aus Ihren Notizen lernen.
feedback-undo = Zurücknehmen
feedback-earlier =
    { $n ->
        [one] { $n } frühere Notiz
       *[other] { $n } frühere Notizen
    }
feedback-save = Notizen speichern
feedback-retrain = Kopie neu trainieren
feedback-needs-training = Um hier neu zu trainieren, geben Sie dem Widget die Ergebnisse der Trainingsfälle:
feedback-cannot-refit = Dieses Modell lässt sich hier nicht kopieren und trainieren. Nehmen Sie die Trainingsdaten mit Ihren eingearbeiteten Notizen und trainieren Sie damit:
feedback-retraining = Eine Kopie wird neu trainiert
feedback-comparing = Altes und neues Modell werden verglichen
feedback-retrained = Neu trainiert: { $name }
feedback-title = { $name }, vor und nach Ihren Notizen
feedback-stale = Die Notizen haben sich seither geändert. Trainieren Sie neu, um das zu berücksichtigen.
feedback-in-report =
    { $n ->
        [one] Mit { $n } Fall wurde ein Modell neu trainiert. Sein Ergebnis ist ausgelassen, damit er in keine Kennzahl eingeht.
       *[other] Mit { $n } Fällen, oder ihnen gleichen, wurde ein Modell neu trainiert. Ihre Ergebnisse sind ausgelassen, damit sie in keine Kennzahl eingehen.
    }
feedback-question =
    { $topic ->
       *[reliance] Ist die beanstandete Abhängigkeit weg?
        [mistakes] Sind die beanstandeten Fehler behoben?
        [score] Wie hat sich die Güte verändert?
        [others] Was hat sich sonst geändert?
    }
feedback-subject = { $label }:
feedback-verdict =
    { $verdict ->
        [gone]
            { $alone ->
               *[true] Die Abhängigkeit ist weg.
                [false] Nur die direkte Abhängigkeit ist weg.
            }
        [weaker] Die Abhängigkeit ist viel schwächer, aber nicht weg.
        [slight] Keines der beiden Modelle stützt sich nennenswert darauf.
       *[remains] Die Abhängigkeit bleibt.
    }
feedback-output =
    { $task ->
        [score] die Bewertung
        [number] die Prognose
       *[class] die Wahrscheinlichkeit
    }
feedback-sizes =
    { $scope ->
       *[cases] In { noun-n-cases-dative } betrug der Einfluss auf { feedback-output } im Mittel { $before }, jetzt { $after }.
        [training] In keinem dieser Fälle kommt es vor. In { noun-n-cases-dative } aus dem Training betrug der Einfluss auf { feedback-output } im Mittel { $before }, jetzt { $after }.
        [marked] In { noun-n-cases-dative } mit dieser Notiz betrug der Einfluss auf { feedback-output } im Mittel { $before }, jetzt { $after }.
    }
feedback-at-most = Der größte Einfluss beträgt jetzt { $most }.
feedback-only-marked = Anderswo wurde nicht gemessen. Ist es nie ein Grund, notieren Sie es für überall.
feedback-proxy =
    { $how ->
       *[moved] Die Abhängigkeit hat sich auf { $label } verlagert, was in den Trainingsdaten damit einhergeht: Der Einfluss auf { feedback-output } betrug dort { $before }, jetzt { $after }.
        [grown] Das neue Modell stützt sich stärker auf { $label }, was in den Trainingsdaten damit einhergeht: Der Einfluss auf { feedback-output } betrug dort { $before }, jetzt { $after }.
        [kept] Das Modell stützt sich weiter auf { $label }, was in den Trainingsdaten damit einhergeht: Der Einfluss auf { feedback-output } betrug dort { $before }, jetzt { $after }.
    }
feedback-no-proxy = Es fand sich keine einzelne Eingabe, die an die Stelle tritt.
feedback-mended =
    { $wrong ->
        [0] In { noun-n-cases-dative } mit Notiz lag schon das alte Modell richtig.
       *[other]
            { $n ->
                [one]
                    { $mended ->
                        [0] Im Fall mit Notiz lag das alte Modell falsch, und das neue tut es auch.
                       *[other] Im Fall mit Notiz lag das alte Modell falsch, das neue liegt richtig.
                    }
               *[other] Das alte Modell lag in { $wrong } der { $n } Fälle mit Notiz falsch. Das neue behebt { $mended } von { $wrong }.
            }
    }
feedback-broken = In { noun-n-cases-dative } mit Notiz liegt das neue falsch, wo das alte richtig lag.
feedback-noted-errors = In { noun-n-cases-dative } mit Notiz lag das alte Modell im Mittel um { $before } daneben, das neue um { $after }.
feedback-assumed =
    { $also ->
        [true] Außerdem gibt es { noun-n-cases } mit Notiz, aber ohne Ergebnis; dort wurde die Antwort des alten Modells gelernt.
       *[false] Für { noun-n-cases } war kein Ergebnis angegeben, daher wurde die Antwort des alten Modells gelernt.
    }
feedback-before = Vorher
feedback-after = Nachher
feedback-trend =
    { $trend ->
        [better]
            { $task ->
                [number] Die Fehler des neuen Modells sind deutlich kleiner.
               *[class] Das neue Modell macht deutlich weniger Fehler.
            }
        [worse]
            { $task ->
                [number] Die Fehler des neuen Modells sind deutlich größer.
               *[class] Das neue Modell macht deutlich mehr Fehler.
            }
        [same] In keinem Fall ist eines besser als das andere.
       *[unclear] Der Unterschied insgesamt könnte Zufall sein.
    }
feedback-flattered = War das Beanstandete ein echter Grund, ist das der Preis. War es ein Mangel, den auch diese Fälle haben, war die alte Güte zu schön, um wahr zu sein.
feedback-pulled = Ein markierter Fall kann das Modell weit mit sich ziehen, vor allem wenn sein Ergebnis ungewöhnlich ist.
feedback-less-data = Neu trainiert wurde mit den Referenzdaten, also mit { noun-n-cases-dative }. Hatte das alte Modell mehr, kann das die Ursache sein.
feedback-cut-offs = Die beiden entscheiden an verschiedenen Schwellen: das alte bei { $before }, das neue bei { $after }.
feedback-left-out =
    { $n ->
        [0] Keiner dieser Fälle diente als Rückmeldung.
        [one] { $n } Fall zählt hier nicht mit, weil er als Rückmeldung diente.
       *[other] { $n } Fälle zählen hier nicht mit, weil sie als Rückmeldung dienten oder einem solchen Fall gleichen.
    }
feedback-unscored = Die Güte lässt sich nicht messen: Außer in der Rückmeldung hat kein Fall ein bekanntes Ergebnis.
feedback-changed = Bei { $count } von { noun-n-cases-dative } ohne Rückmeldung hat sich die Entscheidung geändert.
feedback-changed-how = Davon jetzt richtig statt falsch: { $won }; jetzt falsch statt richtig: { $lost }.
feedback-moved = In { noun-n-cases-dative } ohne Rückmeldung änderte sich die Prognose im Mittel um { $mean }, höchstens um { $most }.
