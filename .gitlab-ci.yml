# The default branch is published as Pages. A tag gets a release, with the one file. Both wait for the checks.
default:
  image: python:3.13

build:
  stage: build
  script:
    - .ci/build
  artifacts:
    paths: [public, dist]
    expire_in: 1 week

pages:
  stage: deploy
  needs: [build]
  rules:
    - if: $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH
  script:
    # GitLab Pages compresses nothing itself, but serves a .gz that lies beside a file.
    - gzip --keep public/index.html public/jupyter/pyodide/*.wasm public/jupyter/pyodide/six_qui_prend*.whl
  artifacts:
    paths: [public]

one-file:
  stage: deploy
  needs: [build]
  rules:
    - if: $CI_COMMIT_TAG
  variables:
    PROJECT: $CI_API_V4_URL/projects/$CI_PROJECT_ID
    RELEASE: $CI_API_V4_URL/projects/$CI_PROJECT_ID/releases/$CI_COMMIT_TAG
    FILE: $CI_API_V4_URL/projects/$CI_PROJECT_ID/packages/generic/six-qui-prend/$CI_COMMIT_TAG/six-qui-prend.html
  script:
    - 'api() { curl --silent --show-error --fail-with-body --header "JOB-TOKEN: $CI_JOB_TOKEN" "$@"; }'
    - api --upload-file dist/six-qui-prend.html "$FILE"
    # GitLab's "New release" page makes the release before this job runs. A job that runs again finds the link too.
    - api "$RELEASE" || api "$PROJECT/releases" --data-urlencode "tag_name=$CI_COMMIT_TAG"
    - LINKS=$(api "$RELEASE/assets/links")
    - >-
      echo "$LINKS" | grep --quiet --fixed-strings "$FILE" ||
      api "$RELEASE/assets/links" --data-urlencode "name=six-qui-prend.html" --data-urlencode "url=$FILE"
