# Build from the repository's root: docker build -f docker/Dockerfile -t longtable .
FROM node:20-bookworm-slim AS build
WORKDIR /app
COPY . .
RUN npm run build && npm prune --omit=dev --ignore-scripts

FROM node:20-bookworm-slim
WORKDIR /app
COPY --from=build /app/package.json ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
COPY --from=build /app/content content
COPY --from=build /app/locales locales
RUN install -d -o node -g node /data
USER node
ENV NODE_ENV=production LONGTABLE_DATA=/data
VOLUME /data
CMD ["node", "dist/src/cli/main.js", "start"]
