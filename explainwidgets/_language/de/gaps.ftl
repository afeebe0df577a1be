gaps-averages = Die mittlere { noun-output } beträgt { $high } bei „{ $first }“ und { $low } bei „{ $second }“.
gaps-luck = Ein Unterschied dieser Größe kann Zufall sein.
gaps-parts = Der Unterschied beträgt { $size }: { $parts }.
gaps-part =
    { $adds ->
       *[true] { $label } erklärt { $size }
        [false] { $label } gleicht { $size } aus
    }
gaps-others =
    { $adds ->
       *[true] alle anderen Merkmale zusammen erklären { $size }
        [false] alle anderen Merkmale zusammen gleichen { $size } aus
    }
gaps-spread = Dieser Unterschied verteilt sich auf viele Merkmale.
gaps-share = Teil des Unterschieds
gaps-rest = Alle anderen Merkmale
