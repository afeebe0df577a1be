contrast-title = Qué ha cambiado
contrast-first = Primer grupo
contrast-second = Segundo grupo
contrast-training = Datos de entrenamiento
contrast-earlier = Casos anteriores
contrast-these = Estos casos
contrast-pinned = Casos fijados ({ $n })
contrast-filtered = Casos actuales ({ $n })

contrast-two-cases = La { noun-output } es de { $high } para «{ $first }» y de { $low } para «{ $second }».
contrast-no-gap = No hay diferencia entre ambos.
contrast-decisions = El modelo predice «{ $name }» en { $high } de «{ $first }» y en { $low } de «{ $second }».
contrast-shifted = Estas variables han cambiado más de lo que explica el azar: { $labels }.
contrast-steady = Ninguna variable ha cambiado claramente por sí sola.
contrast-mark = ha cambiado
contrast-line = { $label }: { $old } → { $new } ({ $size })
contrast-values = Cada número es la mediana de su grupo. El porcentaje tras un valor es la parte del grupo que lo tiene.
contrast-method = La diferencia es de { $size }. Sus partes se obtienen dando a un lado los valores del otro, variable por variable.
contrast-margin = Cada una puede desviarse hasta { $margin }.

contrast-working = Contrastando
contrast-pin-case = Fijar este caso
contrast-pin-cases = Fijar estos { noun-n-cases }
contrast-hint =
    { $pinned ->
       *[none] Fije un caso, o los casos que pasan sus filtros. Después elija otros, para ver por qué el modelo responde de otra manera.
        [case] Ahora elija otro caso.
        [cases] Ahora cambie los filtros.
    }
