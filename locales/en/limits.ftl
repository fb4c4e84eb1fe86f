limit-user = You are going faster than I can follow, so I did not do that. Wait a few seconds, then try again.
limit-server = This server is asking a lot of me just now, so I did not do that. Wait a few seconds, then try again.
limit-undo-again = You have already asked to undo that. Wait for the answer, or play on.
limit-undo-often = You have asked for several undos here in a short time. You can ask again { $when }.
