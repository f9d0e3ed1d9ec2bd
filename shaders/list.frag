precision highp float;

uniform sampler2D u_atlas;  // How much of each texel a glyph covers.

in vec2 v_uv;
in vec4 v_colour;
out vec4 pixel;

void main() { pixel = vec4(v_colour.rgb, v_colour.a * textureLod(u_atlas, v_uv, 0.0).r); }
