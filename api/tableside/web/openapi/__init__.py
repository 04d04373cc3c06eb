"""What Tableside adds to the OpenAPI document that flask-smorest writes."""
