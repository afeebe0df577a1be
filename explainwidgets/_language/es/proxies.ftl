proxies-skipped = Hacen falta otra variable y al menos { $n } casos en dos grupos.
proxies-sees =
    { $sees ->
        [true] El modelo ve { $label } directamente.
       *[false] El modelo no ve { $label } directamente.
    }
proxies-found =
    { $n ->
        [one] { $labels } puede sustituir a esa variable, o a uno de sus grupos, y supone { $share } del efecto total del modelo.
       *[other] { $labels } pueden sustituir a esa variable, o a uno de sus grupos, y suponen { $share } del efecto total del modelo.
    }
proxies-none = Ninguna otra variable está, por sí sola, muy ligada a ella.
proxies-together = Juntas, las demás variables revelan el grupo en { $share } de los casos, frente a { $guess } si se nombra siempre el grupo más grande.
proxies-not-together = Tampoco las demás juntas revelan el grupo de un caso mucho mejor que adivinar.
proxies-next = Por tanto, omitir { $label } no oculta esa información. Compruebe que las variables ligadas a ella son necesarias para la decisión.
proxies-tie = Vínculo con { $label }
proxies-note = Un vínculo va de 0 a 1. A partir de { $limit }, una variable cuenta como sustituto: un medio para que el modelo distinga los grupos.
