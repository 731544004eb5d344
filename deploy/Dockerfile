# One image for every service. From the repository's root: docker build -f deploy/Dockerfile -t hearts-backend .
ARG PYTHON_IMAGE=python:3.11.13-slim-bookworm

FROM ${PYTHON_IMAGE} AS build
ENV PIP_DISABLE_PIP_VERSION_CHECK=1 PIP_NO_CACHE_DIR=1
WORKDIR /source
COPY requirements/runtime.txt .
RUN python -m venv /opt/hearts && /opt/hearts/bin/pip install --quiet --no-deps -r runtime.txt
COPY . .
RUN chmod -R a+rX . && /opt/hearts/bin/pip install --quiet --no-deps . && /opt/hearts/bin/pip uninstall --quiet --yes pip setuptools

FROM ${PYTHON_IMAGE}
COPY --from=build /opt/hearts /opt/hearts
COPY deploy/make-secrets /opt/hearts/bin/
ENV PATH=/opt/hearts/bin:$PATH XDG_CACHE_HOME=/opt/hearts/cache HEARTS_MONITOR_LISTEN=0.0.0.0:9464
# The identity provider is reached over TLS.
RUN python -c "import ssl; assert ssl.create_default_context().get_ca_certs(), 'The base image needs ca-certificates.'"
# Hard is compiled twice: for the builder's processor, and in a slower form for any.
RUN compile="from hearts_ai import bots; bots.warm_up(bots.Level.HARD)" \
    && python -c "$compile" && NUMBA_CPU_NAME=generic python -c "$compile" \
    && chmod -R a+rX /opt/hearts/cache /opt/hearts/bin/make-secrets \
    && useradd --uid 10001 --no-create-home --home-dir /tmp hearts \
    && install -d -o hearts /secrets/bus /secrets/store /secrets/keys /secrets/gateway /erasures
USER 10001:10001
EXPOSE 50051 50052 8080 8081 9464
ENTRYPOINT ["hearts"]
