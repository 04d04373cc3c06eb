/* global SwaggerUIBundle */
// With no validatorUrl, Swagger UI would call out to the internet.
SwaggerUIBundle({
  url: "/api/v1/openapi.json",
  dom_id: "#docs",
  deepLinking: true,
  displayOperationId: true,
  validatorUrl: null,
});
