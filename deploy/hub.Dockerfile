# The Hub, with the kit's pages and its class server. BASE is the chart's own `hub.image`, with its tag.
ARG BASE
FROM ${BASE}

USER root
RUN --mount=target=/kit \
    pip install --no-cache-dir --no-deps --constraint /kit/requirements/hub.lock /kit numpy
USER 1000
