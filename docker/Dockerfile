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
COPY --from=build /app/docs/privacy.md docs/
COPY --from=build /app/src/sandbox/web/static src/sandbox/web/static
RUN install -d -o node -g node /data
USER node
ENV NODE_ENV=production LONGTABLE_DATA=/data LONGTABLE_MONITOR_HOST=0.0.0.0 LONGTABLE_MONITOR_PORT=4181
VOLUME /data
EXPOSE 4181
HEALTHCHECK --start-period=2m CMD ["node", "-e", "fetch('http://127.0.0.1:4181/health').then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["node", "/app/dist/src/cli/main.js"]
CMD ["start"]
