limit-user = Tu vas trop vite pour moi, je n’ai donc rien fait. Attends quelques secondes, puis réessaie.
limit-server = Ce serveur me sollicite beaucoup en ce moment, je n’ai donc rien fait. Attends quelques secondes, puis réessaie.
limit-undo-again = Tu as déjà demandé à annuler cela. Attends la réponse, ou continue de jouer.
limit-undo-often = Tu as demandé plusieurs annulations ici en peu de temps. Tu pourras redemander { $when }.
