# The whole system on one machine: docker compose up. See docs/operators/compose.md.
name: hearts

x-confined: &confined
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]

x-step: &step
  <<: *confined
  image: ${HEARTS_IMAGE:-hearts-backend}
  pull_policy: never

x-service: &service
  <<: *step
  restart: unless-stopped
  init: true
  stop_grace_period: 20s
  logging: { driver: json-file, options: { max-size: 10m, max-file: "5" } }
  env_file: [{ path: hearts.env, required: false }]
  healthcheck:
    test: [CMD, python, -ISc, "import http.client as h; c = h.HTTPConnection('127.0.0.1', 9464); c.request('GET', '/readyz'); assert c.getresponse().status == 200"]
    interval: 5s
    timeout: 5s
    start_period: 60s

x-bus: &bus
  HEARTS_NATS_URL_FILE: /secrets/bus/url

x-store: &store
  HEARTS_DATABASE_URL_FILE: /secrets/store/url
  HEARTS_MIGRATE: "false"
  HEARTS_TOKEN_KEY_FILE: /secrets/keys/token
  HEARTS_OPERATOR_KEY_FILE: /secrets/keys/operator
  HEARTS_BACKEND_KEY_FILE: /secrets/keys/backend
  HEARTS_SUPPORT_KEY_FILE: /secrets/keys/support

x-on-the-store: &on-the-store
  <<: *service
  volumes: [bus-secrets:/secrets/bus:ro, store-secrets:/secrets/store:ro, keys:/secrets/keys:ro]
  depends_on:
    migrate: { condition: service_completed_successfully }
    nats: { condition: service_healthy }

services:
  secrets:
    <<: *step
    build:
      context: .
      dockerfile: deploy/Dockerfile
      args:
        PYTHON_IMAGE: ${HEARTS_PYTHON_IMAGE:-python:3.11.13-slim-bookworm}
    entrypoint: [make-secrets]
    network_mode: none
    volumes:
      - bus-secrets:/secrets/bus
      - store-secrets:/secrets/store
      - keys:/secrets/keys
      - gateway-secrets:/secrets/gateway

  postgres:
    image: ${HEARTS_POSTGRES_IMAGE:-postgres:17.6-alpine}
    restart: unless-stopped
    shm_size: 256m
    environment:
      POSTGRES_USER: hearts
      POSTGRES_PASSWORD_FILE: /secrets/store/password
    volumes: [data:/var/lib/postgresql/data, store-secrets:/secrets/store:ro]
    healthcheck:
      # Over TCP, since the server that makes the database on the first start answers on its socket alone.
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, hearts]
      interval: 2s
      start_period: 120s
    depends_on:
      secrets: { condition: service_completed_successfully }

  nats:
    <<: *confined
    image: ${HEARTS_NATS_IMAGE:-nats:2.11.8-alpine}
    restart: unless-stopped
    user: "65534:65534"
    command: [--config, /secrets/bus/nats.conf, --jetstream, --store_dir, /tmp/nats, --http_port, "8222"]
    volumes: [bus-secrets:/secrets/bus:ro]
    healthcheck:
      test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:8222/healthz"]
      interval: 2s
      start_period: 30s
    depends_on:
      secrets: { condition: service_completed_successfully }

  migrate:
    <<: *step
    command: [admin, migrate]
    environment:
      HEARTS_DATABASE_URL_FILE: /secrets/store/url
    volumes: [store-secrets:/secrets/store:ro]
    depends_on:
      postgres: { condition: service_healthy }

  table:
    <<: *on-the-store
    command: [serve, table, --listen, "0.0.0.0:50051"]
    environment:
      <<: [*bus, *store]
      HEARTS_GAME_KEY_FILE: /secrets/keys/game
      HEARTS_GATEWAY_KEY_FILE: /secrets/gateway/key
      HEARTS_ERASURE_LIST: /erasures/erasures.jsonl
      HEARTS_SCORING_ADDRESS: scoring:50052
      HEARTS_TRUSTED_PROXIES: ${HEARTS_TRUSTED_PROXIES:-}
    ports: ["${HEARTS_BIND:-127.0.0.1}:${HEARTS_PORT:-50051}:50051"]
    volumes:
      - bus-secrets:/secrets/bus:ro
      - store-secrets:/secrets/store:ro
      - keys:/secrets/keys:ro
      - gateway-secrets:/secrets/gateway:ro
      - erasures:/erasures

  bot:
    <<: *service
    command: [serve, bot]
    environment: *bus
    volumes: [bus-secrets:/secrets/bus:ro]
    depends_on:
      nats: { condition: service_healthy }

  scoring:
    <<: *on-the-store
    command: [serve, scoring, --listen, "0.0.0.0:50052"]
    environment:
      <<: [*bus, *store]

  gateway:
    <<: *service
    command: [serve, gateway, --listen, "0.0.0.0:8080"]
    environment:
      HEARTS_TABLE_ADDRESS: table:50051
      HEARTS_GATEWAY_KEY_FILE: /secrets/gateway/key
      HEARTS_CONSOLE_LISTEN: 0.0.0.0:8081
    ports:
      - "${HEARTS_BIND:-127.0.0.1}:${HEARTS_WEB_PORT:-8080}:8080"
      - "127.0.0.1:${HEARTS_CONSOLE_PORT:-}:8081" # by default a free port: docker compose port gateway 8081
    volumes: [gateway-secrets:/secrets/gateway:ro]
    depends_on:
      table: { condition: service_healthy }

volumes:
  data:
  erasures: # apart from the database, so that it outlives a restore
  bus-secrets:
  store-secrets:
  keys:
  gateway-secrets:
