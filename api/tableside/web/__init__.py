"""What all routes share: routing, bodies, errors, the OpenAPI document and the static page."""
