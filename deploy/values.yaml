# For the JupyterHub Helm chart. Replace the image, the host and the e-mail address, and choose an authenticator.
singleuser:
  image:
    name: registry.example.org/six-qui-prend
    tag: "0.1.0"
  # Add --no-code for young children.
  cmd: [sqp-singleuser, --lang=fr]
  memory:
    guarantee: 512M
    limit: 1G
  cpu:
    guarantee: 0.1
    limit: 1
  storage:
    capacity: 1Gi

hub:
  config:
    JupyterHub:
      # Nobody gets in until this names the school's own: the chart's default accepts any password.
      authenticator_class: "null"

proxy:
  https:
    enabled: true
    hosts: [hub.example.org]
    letsencrypt:
      contactEmail: admin@example.org

cull:
  enabled: true
  timeout: 14400
  every: 300
