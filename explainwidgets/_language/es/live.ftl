live-invitation = Este archivo contiene el propio modelo, así que puede probarlo: { $new }.
live-invitation-cases = O { $cases } y cambie sus valores.
live-enter = introduzca un caso nuevo
live-open = abra cualquier caso
live-edit = Cambiar sus valores
live-new = Caso nuevo
live-about = El propio modelo
live-about-carried = Está en este archivo, para poder probar cualquier valor. Quien tenga el archivo puede usar y copiar el modelo, y un modelo grande puede revelar detalles de los casos de los que aprendió. La copia se comprobó con el modelo real, y se comprueba a sí misma cada vez que se abre el archivo.
live-unsound = La edición está desactivada: en este navegador, el modelo de este archivo no da las respuestas que dio el modelo real. Pruebe otro navegador o pida una copia nueva del archivo.

live-title = ¿Y si…? { $heading } { $id }
live-back = Volver al caso
live-not-real = no es un caso real
live-made-up = Lo que introduzca aquí es inventado. Muestra cómo respondería el modelo y no cambia nada del informe.
live-typical-rest = Los valores que no haya indicado son los típicos.
live-unseen-level = un valor nuevo para el modelo
live-field-days = { $label } (días)
live-clash = El modelo apenas ha visto este valor de { $label } junto con este valor de { $other }, así que su respuesta es dudosa.

live-unreadable =
    { $kind ->
        [date] { $label } necesita una fecha completa.
       *[number] { $label } necesita un número, escrito como { $example }.
    }
live-unknown-value =
    { $kind ->
        [level] «{ $value }» no está entre los valores de { $label } que ofrece este modelo.
       *[other] La dirección indica «{ $value }» para { $label }, y no se puede leer. Introduzca el valor aquí.
    }
live-unknown-column = La dirección nombra «{ $column }», que no es una columna del modelo. Corríjala o pulse «Restablecer».
live-needs-value = El modelo necesita un valor de { $label }.
live-limit =
    { $side ->
        [low] Este archivo no puede responder para un valor de { $label } inferior a { $limit }.
       *[high] Este archivo no puede responder para un valor de { $label } superior a { $limit }.
    }
live-no-answer = El modelo no tiene respuesta para valores tan extremos.

live-curve = Una variable, en todo su rango
live-flip =
    { $way ->
        [up] Al subir { $label }, la predicción cambia por primera vez en { $value }, a «{ $name }».
        [down] Al bajar { $label }, la predicción cambia por primera vez en { $value }, a «{ $name }».
       *[none] Con { $label } en { $value }, la predicción cambia a «{ $name }».
    }
live-no-flip = Por sí solo, ningún valor de { $label } entre { $low } y { $high } cambia la predicción.
live-curve-key = Los demás valores se mantienen como arriba.
live-curve-dot = El punto relleno es el valor actual.
live-curve-shade = En las zonas sombreadas, la predicción es otra.
