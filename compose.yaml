# So that `docker compose up` works from here, with the token in .env.
name: longtable
include:
  - docker/compose.yaml
