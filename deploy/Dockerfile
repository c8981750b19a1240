# The two images of compose.yaml. Build them from the project's root.

FROM caddy:2 AS caddy
COPY deploy/Caddyfile /etc/caddy/Caddyfile
RUN chown -R 10001:10001 /data /config
USER 10001:10001

# `npm ci` puts the QR reader for hand-ins among the sources.
FROM node:22-bookworm-slim AS qr-reader
WORKDIR /source
COPY package.json package-lock.json ./
COPY scripts/copy-qr-reader.js scripts/
RUN npm ci --no-audit --no-fund

# This stage has the C compiler that the economy's rules are compiled with.
FROM python:3.11-bookworm AS build
WORKDIR /source
COPY pyproject.toml uv.lock hatch_build.py README.md LICENSE ./
COPY src src
COPY --from=qr-reader /source/src src
RUN pip install --no-cache-dir uv==0.14.0 \
 && MANYFEW_COMPILE=1 UV_PROJECT_ENVIRONMENT=/opt/manyfew \
    uv sync --frozen --no-editable --compile-bytecode --extra postgres

FROM python:3.11-slim-bookworm AS app
COPY --from=build /opt/manyfew /opt/manyfew
ENV PATH=/opt/manyfew/bin:$PATH NUMBA_CACHE_DIR=/var/cache/manyfew
# numba trusts its cache only if the sources' times are exact, and an image keeps whole seconds.
RUN find /opt/manyfew -path '*/chess/engine/compiled/*.py' -exec touch -d @1700000000 {} + \
 && useradd --uid 10001 --no-log-init manyfew \
 && install -d -o 10001 -g 10001 -m 700 /data /var/cache/manyfew
USER 10001:10001
RUN python -m manyfew.chess.engine.compiled
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=10s --start-period=2m \
  CMD ["python", "-c", "import urllib.request as u; u.urlopen('http://127.0.0.1:8000/healthz')"]
CMD ["manyfew", "serve", "--open", "--share", "--no-browser", "--data", "/data"]
