# Built from the root of a checkout: docker compose -f deploy/compose.yaml build
FROM node:22-bookworm-slim AS build
WORKDIR /source
COPY package.json package-lock.json .npmrc ./
RUN npm ci --ignore-scripts
COPY . .
RUN npm pack --pack-destination /tmp \
 && mkdir /vani && tar -xzf /tmp/vani-*.tgz -C /vani --strip-components=1 \
 && cp package-lock.json /vani && cd /vani && npm ci --omit=dev --ignore-scripts

# The broker's only way out.
FROM debian:bookworm-slim AS proxy
RUN apt-get update && apt-get install -y --no-install-recommends tinyproxy-bin && rm -rf /var/lib/apt/lists/*
USER nobody
CMD ["tinyproxy", "-d", "-c", "/etc/vani/tinyproxy.conf"]

FROM node:22-bookworm-slim AS vani
# For scanned documents.
RUN apt-get update \
 && apt-get install -y --no-install-recommends poppler-utils tesseract-ocr tesseract-ocr-hin \
 && rm -rf /var/lib/apt/lists/*
COPY --from=build /vani /opt/vani
RUN ln -s /opt/vani/bin/vani.js /usr/local/bin/vani
ENV NODE_OPTIONS=--max-semi-space-size=8 MALLOC_ARENA_MAX=2
USER node
WORKDIR /tmp
ENTRYPOINT ["vani"]
