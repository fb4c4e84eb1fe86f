limit-user = Vas demasiado rápido para mí, así que no lo he hecho. Espera unos segundos y vuelve a intentarlo.
limit-server = Este servidor me está pidiendo mucho ahora mismo, así que no lo he hecho. Espera unos segundos y vuelve a intentarlo.
limit-undo-again = Ya has pedido deshacer eso. Espera la respuesta o sigue jugando.
limit-undo-often = Has pedido deshacer varias veces aquí en poco tiempo. Podrás volver a pedirlo { $when }.
