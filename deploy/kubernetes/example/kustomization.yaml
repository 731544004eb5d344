# A public installation. Copy this folder, and put in your own values.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization

namespace: hearts

resources:
  - ../base

components:
  - ../keda # leave out on a cluster without KEDA

images:
  - name: hearts-backend
    newName: registry.example.com/hearts-backend

configMapGenerator:
  - name: hearts-api
    behavior: merge
    literals:
      - HEARTS_TIME_ZONE=Europe/Istanbul
      - HEARTS_JWT_ISSUER=https://accounts.example.com # leave these two out for guests alone
      - HEARTS_OIDC_CLIENT_ID=hearts
  - name: hearts-table
    behavior: merge
    literals:
      - HEARTS_TRUSTED_PROXIES=192.0.2.0/28 # your proxy's addresses, and no caller's
      - HEARTS_PUBLIC_URL=https://hearts.example.com # for the links to tournaments and leagues
  - name: hearts-gateway
    behavior: merge
    literals:
      - HEARTS_PUBLIC_URL=https://hearts.example.com
  - name: hearts-scoring
    behavior: merge
    literals:
      - HEARTS_PUBLIC_URL=https://hearts.example.com # for the link that comes with a daily result
