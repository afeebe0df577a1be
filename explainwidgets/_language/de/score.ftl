score-title = Leistung
score-counts =
    { $actual ->
        [0] Keiner dieser Fälle war „{ $name }“. Das Modell markiert { $alarms } von { $others } zu Unrecht.
       *[other]
            { $others ->
                [0] Das Modell erkennt { $caught } von { $actual } Fällen mit „{ $name }“. Andere gibt es nicht.
               *[other] Das Modell erkennt { $caught } von { $actual } Fällen mit „{ $name }“ und markiert { $alarms } der übrigen { $others } zu Unrecht.
            }
    }
score-classes = Das Modell liegt in { $right } von { noun-n-cases-dative } richtig ({ $own }). Wer immer das häufigste Ergebnis nennt, läge zu { $naive } richtig.
score-number = Bei { noun-n-cases-dative } liegt das Modell im Mittel um { $own } daneben. Wer immer den Median der Ergebnisse nennt, läge um { $naive } daneben.
score-other-scale = Die Prognosen steigen mit den Ergebnissen, scheinen aber einen anderen Maßstab zu haben: Der Median der Prognosen ist { $predicted }, der der Ergebnisse { $actual }. Wenn das Modell einen Logarithmus oder eine andere Einheit prognostiziert, rechnen Sie eines von beiden um, bevor Sie es beurteilen.
score-r2 =
    { $beats ->
        [true] Es erklärt { $share } der Unterschiede zwischen den Ergebnissen der Fälle.
       *[false] Es erklärt nichts von den Unterschieden zwischen den Ergebnissen der Fälle: Ihr Durchschnitt wäre ebenso gut.
    }
score-ranking =
    { $task ->
        [score]
            { $verdict ->
                [better] Vergleicht man einen Fall mit „{ $name }“ und einen anderen, gibt es dem ersten in { $share } der Vergleiche die höhere Bewertung; ein Münzwurf käme auf 50 %.
                [worse] Vergleicht man einen Fall mit „{ $name }“ und einen anderen, gibt es dem ersten nur in { $share } der Vergleiche die höhere Bewertung, was schlechter ist als ein Münzwurf. Prüfen Sie, ob die Klassen vertauscht sind.
               *[unclear] Vergleicht man einen Fall mit „{ $name }“ und einen anderen, gibt es dem ersten in { $share } der Vergleiche die höhere Bewertung, was bei diesen Fällen nicht klar besser ist als ein Münzwurf.
            }
       *[class]
            { $verdict ->
                [better] Vergleicht man einen Fall mit „{ $name }“ und einen anderen, gibt es dem ersten in { $share } der Vergleiche die höhere Wahrscheinlichkeit; ein Münzwurf käme auf 50 %.
                [worse] Vergleicht man einen Fall mit „{ $name }“ und einen anderen, gibt es dem ersten nur in { $share } der Vergleiche die höhere Wahrscheinlichkeit, was schlechter ist als ein Münzwurf. Prüfen Sie, ob die Klassen vertauscht sind.
               *[unclear] Vergleicht man einen Fall mit „{ $name }“ und einen anderen, gibt es dem ersten in { $share } der Vergleiche die höhere Wahrscheinlichkeit, was bei diesen Fällen nicht klar besser ist als ein Münzwurf.
            }
    }
score-flags-nothing = Bei dieser Schwelle markiert es keinen einzigen Fall. Versuchen Sie eine niedrigere.
score-training = Die meisten dieser Fälle hat das Modell zum Lernen erhalten. Rechnen Sie bei neuen Fällen mit schlechteren Ergebnissen.
score-count = { $n }
score-caught = Erkannt
score-caught-note = von { $n } Fällen mit „{ $name }“
score-missed = Übersehen
score-missed-note = „{ $name }“, aber nicht markiert
score-false-alarms = Fehlalarme
score-false-alarms-note = markiert, aber „{ $name }“
score-cleared = Zu Recht nicht markiert
score-cleared-note = von { $n } Fällen mit „{ $name }“
score-total-cost = Kosten der Fehler
score-total-cost-note = bei { $missed } je übersehenem Fall und { $alarm } je Fehlalarm
score-cost = Wenn ein übersehener Fall { $missed } kostet und ein Fehlalarm { $alarm }, kosten diese Fehler { $total }.
score-cheapest = Die günstigste Schwelle für diese Fälle ist { $cut_off }: { $missed } übersehen und { $alarms } zu Unrecht markiert, bei Kosten von { $total }.
score-cheapest-already = Keine andere Schwelle wäre für diese Fälle günstiger.
score-flatters = Eine Schwelle, die anhand dieser Fälle gewählt wird, wirkt besser, als sie ist: Rechnen Sie bei neuen Fällen mit höheren Kosten.
score-cut-off-control =
    { $task ->
        [score] Schwelle der Bewertung
       *[class] Schwelle (%)
    }
score-missed-control = Kosten eines übersehenen Falls
score-false-alarm-control = Kosten eines Fehlalarms
score-use-cheapest = Günstigste Schwelle verwenden
score-costs = Was Fehler kosten
score-bad-cut-off =
    { $task ->
        [score] Geben Sie eine Bewertung als Schwelle ein.
       *[class] Eine Schwelle liegt zwischen 0 und 100.
    }
score-stepped = Dieser Bericht enthält keine Fälle. Die Schwelle bewegt sich daher in Schritten von mindestens { noun-n-cases-dative }, und die günstigste ist die günstigste dieser Stufen.
score-ask-costs = Geben Sie ein, was jede Art von Fehler kostet, um die Summe und die günstigste Schwelle zu sehen.
score-ahead =
    { $by ->
        [cost] { $first } schneidet am besten ab: Die Fehler kosten { $best }, gegenüber { $next } bei { $second }.
        [ranking] { $first } unterscheidet die Klassen am besten: Es bringt { $best } der Paare von Fällen in die richtige Reihenfolge, gegenüber { $next } bei { $second }.
       *[error] { $first } schneidet am besten ab: Der typische Fehler (quadratisches Mittel) beträgt { $best }, gegenüber { $next } bei { $second }.
    }
score-level =
    { $by ->
        [cost] Weder { $first } noch { $second } liegt klar vorn: Ihre Fehler kosten { $best } und { $next }.
        [ranking] Weder { $first } noch { $second } liegt klar vorn: Sie bringen { $best } und { $next } der Paare von Fällen in die richtige Reihenfolge.
       *[error] Weder { $first } noch { $second } liegt klar vorn: Ihre typischen Fehler (quadratisches Mittel) betragen { $best } und { $next }.
    }
score-unranked = Die Modelle lassen sich nicht ordnen, da alle diese Fälle dasselbe Ergebnis haben.
score-details = Alle Kennzahlen
score-curves = Kurven
score-measure-heading = Kennzahl
score-value-heading = Wert
score-range-heading = Auf Dauer zu erwarten
score-measure =
    { $measure ->
        [roc_auc] Paare von Fällen in richtiger Reihenfolge (ROC AUC)
        [average_precision] Mittlere Präzision
        [accuracy] Richtige Antworten (Accuracy)
        [recall] Erkannter Anteil (Recall)
        [precision] Anteil richtiger Markierungen (Präzision)
        [f1] Recall und Präzision in einem (F1)
        [brier] Quadratischer Fehler der Wahrscheinlichkeiten (Brier-Score)
        [r2] Erklärter Anteil der Unterschiede (R²)
        [mae] Mittlerer Fehler (MAE)
        [rmse] Wurzel des mittleren quadratischen Fehlers (RMSE)
       *[bias] Mittel von Prognose minus Ergebnis
    }
score-note = Auf Basis von { noun-n-cases-dative }. Jede Spanne ist ein 95-%-Intervall.
score-note-cut-off = Accuracy, Recall, Präzision und F1 gelten für eine Schwelle von { $cut_off }.
score-note-classes =
    { $task ->
        [score] Außer Accuracy ist jede Kennzahl das Mittel über die Klassen.
       *[class] Außer Accuracy und Brier-Score ist jede Kennzahl das Mittel über die Klassen.
    }
score-none = –
score-each-class = Jede Klasse
score-class-heading = Klasse
score-cases-heading = Fälle
score-caught-heading = Erkannt
score-right-heading = Richtig, wenn prognostiziert
score-more-classes = Nicht gezeigte seltenere Klassen: { $n }.
score-chart-label = Diagramm: { $title }
score-roc = Treffer gegen Fehlalarme (ROC)
score-roc-x = Markierter Anteil der übrigen Fälle
score-caught-axis = Erkannter Anteil von „{ $name }“
score-precision = Wie oft eine Markierung stimmt
score-precision-y = Richtige Markierungen (Präzision)
score-gains =
    { $task ->
        [score] Höchste Bewertungen zuerst (Gains)
       *[class] Wahrscheinlichste Fälle zuerst (Gains)
    }
score-gains-x = Betrachteter Anteil aller Fälle
score-calibration = Wahrscheinlichkeit und Wirklichkeit
score-calibration-x = Genannte Wahrscheinlichkeit für „{ $name }“
score-calibration-y = Wie oft es eintrat
score-scatter = Prognose und Ergebnis
score-predicted-axis = Prognose
score-actual-axis = Tatsächliches Ergebnis
score-actual-mean-axis = Mittleres Ergebnis je Gruppe von Fällen
score-errors = Fehler nach Höhe der Prognose
score-errors-y = Mittlerer Fehler
score-key-curves =
    { $task ->
        [score] Die gestrichelte Linie steht für Raten; gut ist, weit darüber zu liegen. Ein Ring markiert die Schwelle von { $cut_off }.
       *[class] Bei den genannten Wahrscheinlichkeiten ist es gut, nahe der gestrichelten Linie zu liegen. In den anderen Diagrammen steht diese Linie für Raten; gut ist dort, weit darüber zu liegen. Ein Ring markiert die Schwelle von { $cut_off }.
    }
score-key-number = Eine perfekte Prognose liegt auf der gestrichelten Diagonale. Die gestrichelte waagerechte Linie ist der mittlere Fehler.
score-key-sampled = Die Punkte sind { $n } zufällig gewählte Fälle.
