widget-tab =
    { $tab ->
       *[case] Dieser Fall
        [what-if] Was wäre, wenn
        [contrast] Gegenüberstellung
        [similar] Ähnliche Fälle
        [model] Das Modell
        [performance] Leistung
        [compare] Modellvergleich
        [methods] Methodenvergleich
        [feedback] Rückmeldung
        [checks] Prüfungen
    }
widget-case = Fall { $id }
widget-save = Bericht speichern
widget-more-tabs = Weitere Reiter
widget-save-hint = Eine HTML-Datei schreiben, die offline funktioniert
widget-download = Herunterladen
widget-previous = Vorheriger Fall
widget-next = Nächster Fall
widget-position = Position unter diesen Fällen
widget-total = von { noun-n-cases-dative }
widget-search-hint =
    { $kind ->
        [text] IDs und Texte durchsuchen
        [mixed] IDs und Texte durchsuchen
       *[other] Nach ID suchen
    }
widget-show = Zeigen
widget-list =
    { $list ->
       *[all] alle Fälle
        [misclassified] falsch eingestufte
        [confidently-wrong] sicher, aber falsch
        [borderline] Grenzfälle
        [largest-errors] größte Fehler
        [models-disagree] Modelle uneinig
    }
widget-any = alle
widget-filters = Filter
widget-filters-hint = Nach Klasse oder nach dem Wert eines Merkmals filtern
widget-clear = Filter löschen
widget-none-found = Kein Fall passt zu Suche und Filtern.
widget-outside = Dieser Fall passt nicht zu Suche und Filtern.
widget-options-hint = Wie viele Balken, und in welcher Einheit
widget-threshold =
    { $unit ->
        [points] Balken ausblenden unter (Punkte)
        [bits] Balken ausblenden unter (Bit)
       *[none] Balken ausblenden unter
    }
widget-stopped = Angehalten.
widget-saved = Gespeichert: { $path }
widget-working = { $doing }…
widget-progress = { $doing }: { $done } von { $n }
widget-explaining-one = Dieser Fall wird erklärt
widget-explaining = Die Fälle werden erklärt
widget-explaining-all = Alle Fälle werden für den Bericht erklärt
widget-predicting = Alle Fälle werden prognostiziert
widget-scoring = Das Modell wird bewertet
widget-averaging = Über Trainingsfälle wird gemittelt
widget-finding-pairs = Paare von Merkmalen werden geprüft
widget-finding-rationale = Ein Auszug wird gesucht
widget-finding-changes = Änderungen werden gesucht
widget-finding-similar = Ähnliche Fälle werden gesucht
widget-finding-typical = Typische Fälle werden gesucht
widget-checking = Die Prüfungen laufen
widget-rationale = Einen Auszug finden, der allein genügt
widget-pairs = Paare von Merkmalen prüfen
widget-typical = Typische Referenzfälle und Ausnahmen zeigen
widget-edit-table = Ändern Sie einen Wert, und das Modell antwortet neu.
widget-edit-text = Bearbeiten Sie den Text, und das Modell antwortet, während Sie tippen.
widget-edit-image = Klicken Sie auf Bereiche der gefärbten Kopie, um sie zu verdecken, und das Modell antwortet neu.
widget-text = Text zum Ausprobieren
widget-other-field = Außerdem ändern
widget-choose-field = Merkmal wählen
widget-bad-duration = „{ $value }“ ist keine Dauer. Schreiben Sie sie so: { $example }.
widget-reset-hint = Die eigenen Werte des Falls wiederherstellen
widget-before = Fall { $id }, unverändert
widget-after = Mit Ihren Änderungen
widget-stays = Die { noun-output } bleibt bei { $old }.
widget-stays-near = Die { noun-output } bleibt nahe { $old } ({ $effect }).
widget-moves = Die { noun-output } ändert sich von { $old } auf { $new }.
widget-changes-hint = Änderungen suchen
widget-search-changes = Kleine Änderungen suchen
widget-fixed = Nicht ändern
widget-goal = Ziel
widget-level = Die zu erreichende Prognose
widget-at-least = mindestens
widget-at-most = höchstens
widget-other-class = jede andere Klasse
widget-apply = Ausprobieren
widget-add-name =
    { $noun ->
       *[feature] Merkmal hinzufügen
        [column] Spalte hinzufügen
    }
widget-remove-name = { $name } entfernen
widget-unknown-name =
    { $noun ->
       *[feature] Kein Merkmal heißt „{ $name }“.
        [column] Keine Spalte heißt „{ $name }“.
    }
widget-guess-name = Meinten Sie „{ $name }“?
widget-correct-name = Korrigieren Sie den Namen oder leeren Sie das Feld, um fortzufahren.
widget-effect-of = Einfluss von
widget-effect-shown = gezeigt
widget-by-value = { $label }, nach Wert
widget-sample =
    { $finished ->
       *[true] Dies sind { $size } zufällig gewählte der { $n } Fälle.
        [false] Dies sind bisher { $size } zufällig gewählte der { $n } Fälle.
    }
widget-use-all = Alle verwenden
widget-click-dot = Klicken Sie auf einen Punkt, um seinen Fall zu öffnen.
widget-click-feature = Klicken Sie auf ein Merkmal, um seinen Einfluss zu sehen.
widget-click-value = Klicken Sie auf einen Wert, um die Fälle mit diesem Wert zu sehen.
widget-click-part = Klicken Sie auf { noun-a-part-accusative }, um die zugehörigen Fälle zu sehen.
widget-colours =
    { $task ->
        [number] Neben jedem Bild erhöhen { $orange } Bereiche die Prognose, { $blue } senken sie.
       *[class] Neben jedem Bild sprechen { $orange } Bereiche für die prognostizierte Klasse, { $blue } dagegen.
    }
widget-orange = orangefarbene
widget-blue = blaue
widget-click-image = Klicken Sie auf ein Bild, um es zu öffnen.
widget-tile = Fall { $id }: { $answer }
widget-step = Einzeln durchgehen
widget-disagreement =
    { $task ->
        [number] Am stärksten unterscheiden sich die Modelle bei { $count } von { noun-n-cases-dative }.
       *[class] Die Modelle sind bei { $count } von { noun-n-cases-dative } uneinig.
    }
widget-inapplicable = Diese Methode oder Einheit ist darauf nicht anwendbar.
widget-all-cases = Über alle diese Fälle
widget-overall = Über viele Fälle
widget-over = Über { $n } Fälle hinweg
widget-tick-methods = Wählen Sie mindestens zwei Methoden, um zu sehen, wo sie übereinstimmen.
widget-compare-overall = Über viele Fälle vergleichen
widget-checks = Die Prüfungen klären, ob die Gründe die wahren sind, ob sie stabil sind und ob man das Modell beim Wort nehmen kann. Sie rufen das Modell sehr oft auf und laufen daher erst auf Ihren Wunsch.
widget-sensitive = Gruppen vergleichen nach
widget-sanity = Auch mit einer Kopie vergleichen, die nichts gelernt hat
widget-run-checks = Prüfungen starten
widget-field-unit = { $label } ({ $unit })
