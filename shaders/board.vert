// One quad over the visible part of the board, from four vertices with no attributes.

uniform vec4 u_screen;  // Left, top, right, bottom, in clip space.
uniform vec4 u_cells;   // The same edges, in cells from the board's top-left corner.

out vec2 v_at;

void main() {
  vec2 corner = vec2(gl_VertexID % 2, gl_VertexID / 2);
  v_at = mix(u_cells.xy, u_cells.zw, corner);
  gl_Position = vec4(mix(u_screen.xy, u_screen.zw, corner), 0.0, 1.0);
}
