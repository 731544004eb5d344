# The first policy denies everything but DNS and scraping. Each of the others opens a way.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: hearts-default
spec:
  podSelector: # not the whole namespace, where PostgreSQL or NATS may live
    matchLabels: {app.kubernetes.io/part-of: hearts}
  policyTypes: [Ingress, Egress]
  ingress:
    - from:
        - namespaceSelector:
            matchLabels: {hearts-monitoring: allowed}
      ports: [{port: 9464}]
  egress:
    - ports: [{port: 53, protocol: UDP}, {port: 53, protocol: TCP}]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: hearts-gateway
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/name: hearts-gateway}
  policyTypes: [Ingress, Egress]
  ingress:
    - from:
        - namespaceSelector:
            matchLabels: {hearts-ingress: allowed}
      ports: [{port: 8080}]
  egress:
    - to:
        - podSelector:
            matchLabels: {app.kubernetes.io/name: hearts-table}
      ports: [{port: 50051}]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: hearts-table
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/name: hearts-table}
  policyTypes: [Ingress, Egress]
  ingress:
    - from:
        - podSelector:
            matchLabels: {app.kubernetes.io/name: hearts-gateway}
        - namespaceSelector:
            matchLabels: {hearts-ingress: allowed}
      ports: [{port: 50051}]
  egress:
    - to:
        - podSelector:
            matchLabels: {app.kubernetes.io/name: hearts-scoring}
      ports: [{port: 50052}]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: hearts-scoring
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/name: hearts-scoring}
  policyTypes: [Ingress]
  ingress:
    - from:
        - podSelector:
            matchLabels: {app.kubernetes.io/name: hearts-table}
      ports: [{port: 50052}]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: hearts-to-postgres
spec:
  podSelector:
    matchExpressions:
      - {key: app.kubernetes.io/name, operator: In, values: [hearts-table, hearts-erasures, hearts-scoring, hearts-migrate]}
  policyTypes: [Egress]
  egress:
    - ports: [{port: 5432}] # at any address, since only you know where it is
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: hearts-to-nats
spec:
  podSelector:
    matchExpressions:
      - {key: app.kubernetes.io/name, operator: In, values: [hearts-table, hearts-erasures, hearts-scoring, hearts-bot]}
  policyTypes: [Egress]
  egress:
    - ports: [{port: 4222}]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: hearts-to-identity-provider
spec:
  podSelector:
    matchExpressions:
      - {key: app.kubernetes.io/name, operator: In, values: [hearts-table, hearts-scoring]}
  policyTypes: [Egress]
  egress:
    - ports: [{port: 443}]
