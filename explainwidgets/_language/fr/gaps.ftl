gaps-averages = En moyenne, la { noun-output } est de { $high } pour « { $first } » et de { $low } pour « { $second } ».
gaps-luck = Un écart de cette taille peut être dû au hasard.
gaps-parts = Sur cet écart de { $size }, { $parts }.
gaps-part =
    { $adds ->
       *[true] { $label } explique { $size }
        [false] { $label } compense { $size }
    }
gaps-others =
    { $adds ->
       *[true] toutes les autres variables réunies expliquent { $size }
        [false] toutes les autres variables réunies compensent { $size }
    }
gaps-spread = Cet écart se répartit sur de nombreuses variables.
gaps-share = Part de l’écart
gaps-rest = Toutes les autres variables
