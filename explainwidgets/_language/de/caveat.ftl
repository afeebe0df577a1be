caveat-random = Das Modell antwortet zum selben Fall jedes Mal anders. Ein Teil dessen, was hier steht, ist daher Zufallsrauschen.
caveat-batched = Die Antwort des Modells zu einem Fall hängt von den anderen Fällen ab, die es zugleich erhält. Was hier steht, ist daher unzuverlässig.
caveat-novel = Kein Trainingsfall hat { $values }. Das Modell hat daher wenig Anhaltspunkte.
caveat-novel-value =
    { $problem ->
        [below] einen so niedrigen Wert bei { $label }
        [above] einen so hohen Wert bei { $label }
        [missing] eine fehlende Angabe bei { $label }
       *[new] diesen Wert bei { $label }
    }
caveat-novel-more = die Werte dieses Falls bei { $n } weiteren Merkmalen
caveat-unread = Das Modell liest nur die ersten { $read } der { $total } { noun-parts } dieses Textes. Der Rest wird als ein Abschnitt erklärt.
caveat-passages = Dieser Text ist lang. Seine { $total } { noun-parts } werden daher in { $passages } Abschnitten von bis zu { $length } { noun-parts-dative } erklärt.
caveat-no-averages = Die dünnen Balken fehlen: Dieses Modell ist zu langsam, um sie in { $seconds } Sekunden zu berechnen.
caveat-few-averages = Die dünnen Balken beruhen auf { $n } Trainingsfällen; mehr waren in { $seconds } Sekunden nicht möglich.
caveat-sampled-values = Merkmale mit sehr vielen Werten werden anhand einer Stichprobe dieser Werte geschätzt.
caveat-samples-agree = Diese Werte sind aus Stichproben geschätzt, und alle Stichproben stimmten überein.
caveat-sampled = Diese Werte sind aus Stichproben geschätzt: Jeder kann um etwa { $margin } abweichen.
caveat-fit = Diese Gründe sind eine vereinfachte Näherung. Sie erfasst { $share } der Schwankung des Modells rund um diesen Fall.
caveat-poor-fit = Schlechte Näherung: Diese Gründe erfassen nur { $share } der Schwankung des Modells rund um diesen Fall. Verlassen Sie sich nicht darauf.
caveat-poor-fits =
    { $n ->
        [one] Schlechte Näherung: LIME ist für diesen Fall unzuverlässig.
       *[other] Schlechte Näherung: LIME ist für { $poor } dieser { $n } Fälle unzuverlässig.
    }
caveat-slope =
    { $part ->
       *[feature] Jede Zahl ist eine Steigung: die Änderung je Einheit ihres Merkmals. Merkmale mit verschiedenen Einheiten sind daher nicht vergleichbar.
        [word] { caveat-slope-of-text }
        [sentence] { caveat-slope-of-text }
        [region] Jede Zahl ist eine Steigung: die Änderung je Einheit, die zu allen Pixelwerten eines Bereichs hinzukommt.
    }
caveat-slope-of-text = Jede Zahl ist eine Steigung: die Änderung je Einheit auf der Linie vom Füllzeichen zum Wort, in der Einbettung des Modells.
caveat-straight-line = Diese Zahlen verlängern die Steigung des Modells bei diesem Fall als Gerade. Wo die Prognose abgeflacht ist, sind sie klein, auch für das, was sie dorthin gebracht hat.
caveat-rough = Diese Zahlen sind grob: Ihre Summe weicht um { $gap } ab. Mit mehr Schritten würde sie genauer.
caveat-stand-in = { noun-no-single-part } bewegt diese Prognose für sich allein deutlich. Diese Gründe sind daher Shapley-Werte, mit geringem Aufwand geschätzt. Sie teilen auf, was die { noun-parts } gemeinsam bewirken.
