gaps-averages = De media, la { noun-output } es de { $high } para «{ $first }» y de { $low } para «{ $second }».
gaps-luck = Una diferencia de ese tamaño podría ser casualidad.
gaps-parts = De esa diferencia de { $size }, { $parts }.
gaps-part =
    { $adds ->
       *[true] { $label } explica { $size }
        [false] { $label } compensa { $size }
    }
gaps-others =
    { $adds ->
       *[true] las demás variables juntas explican { $size }
        [false] las demás variables juntas compensan { $size }
    }
gaps-spread = Esa diferencia se reparte entre muchas variables.
gaps-share = Parte de la diferencia
gaps-rest = Las demás variables
