apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - tenfoot.yaml
  - scaling.yaml
  - redis.yaml
images:
  - name: tenfoot
    newName: registry.example.com/tenfoot
    newTag: 1.0.0
