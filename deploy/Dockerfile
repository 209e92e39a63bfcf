# One pupil's server. From the top of the repository:
#   docker build --file deploy/Dockerfile --tag REGISTRY/six-qui-prend:0.2.0 .
FROM python:3.11-slim

# tini collects the processes that kernels leave behind.
RUN apt-get update \
 && apt-get install --yes --no-install-recommends tini \
 && rm -rf /var/lib/apt/lists/*

RUN --mount=target=/kit \
    pip install --no-cache-dir --no-deps --requirement /kit/requirements/hub.lock /kit

# The user and the home folder that the Helm chart expects.
RUN useradd --create-home --uid 1000 jovyan
USER 1000
ENV HOME=/home/jovyan SHELL=/bin/bash
WORKDIR /home/jovyan

EXPOSE 8888
ENTRYPOINT ["tini", "--"]
CMD ["sqp-singleuser"]
