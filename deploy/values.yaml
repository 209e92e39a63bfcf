# For the JupyterHub Helm chart. Replace the images, the host, the e-mail address and the logins, and choose an authenticator.
singleuser:
  image:
    name: registry.example.org/six-qui-prend
    tag: "0.2.0"
  memory:
    guarantee: 256M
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
    tag: "0.2.0"
  extraConfig:
    # `leaders` names the groups that are classes, and who leads each. Add no_code=True for young children.
    six-qui-prend: |
      from workshop.classroom.hub import configure
      configure(c, lang="fr", class_url="http://hub:10104", memory="512M", leaders={"ce2": ["teacher-1"], "cm1": ["teacher-2"]})
  service:
    extraPorts: [{ name: class, port: 10104, targetPort: 10104 }]
  networkPolicy:
    ingress:
      - from: [{ podSelector: { matchLabels: { hub.jupyter.org/network-access-hub: "true" } } }]
        ports: [{ port: 10104 }]
  config:
    JupyterHub:
      load_groups: # leave this out if the authenticator manages groups
        ce2: { users: [pupil-1, pupil-2] }
        cm1: { users: [pupil-3] }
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
