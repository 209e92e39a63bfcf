# For the JupyterHub Helm chart. Replace the images, the host and the e-mail address, and choose an authenticator.
singleuser:
  image:
    name: registry.example.org/six-qui-prend
    tag: "0.1.0"
  memory:
    guarantee: 512M
    limit: 1G
  cpu:
    guarantee: 0.1
    limit: 1
  storage:
    capacity: 1Gi
  networkPolicy:
    egress: # to the class server
      - to: [{ podSelector: { matchLabels: { component: hub } } }]
        ports: [{ port: 10104 }]

hub:
  image:
    name: registry.example.org/six-qui-prend-hub
    tag: "0.1.0"
  extraConfig:
    # Add no_code=True for young children.
    six-qui-prend: |
      from workshop.classroom.hub import configure
      configure(c, lang="fr", class_url="http://hub:10104")
  service:
    extraPorts: [{ name: class, port: 10104, targetPort: 10104 }]
  networkPolicy:
    ingress:
      - from: [{ podSelector: { matchLabels: { hub.jupyter.org/network-access-hub: "true" } } }]
        ports: [{ port: 10104 }]
  config:
    Authenticator:
      admin_users: [leader] # who may open the dashboard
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
