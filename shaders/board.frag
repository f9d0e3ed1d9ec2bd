#version 300 es
// Draws every cell from its state, so a frame costs the same whatever the size of the board.

precision highp float;
precision highp int;
precision highp usampler2D;

uniform usampler2D u_known;  // CellState: value, basis, badge, group.
uniform usampler2D u_truth;  // 0 or 1.
uniform int u_showing;
uniform bool u_hulls;   // Neighbouring 1s join into one rounded piece.
uniform float u_cell;   // Device pixels to a cell.
uniform float u_ratio;  // Device pixels to a CSS pixel.
uniform vec3 u_colours[9];

in vec2 v_at;
out vec4 pixel;

const int KNOWLEDGE = 0, TRUTH = 1, PLAIN_GRID = 2;
const int ZERO = 0, ONE = 1, FOG = 2, HATCH = 3, RULE = 4, FAINT = 5, GROUP = 6, OPPOSITE = 7,
          CANDIDATE = 8;
const uint ASKED = 2u, RULED_OUT = 1u, STILL_POSSIBLE = 2u;
const int HIDDEN = -1;
const float WASH = 0.45;  // How far the truth fades into fog where the player does not know it.

bool on_board(ivec2 cell) {
  return all(greaterThanEqual(cell, ivec2(0))) && all(lessThan(cell, textureSize(u_known, 0)));
}

uvec4 state_of(ivec2 cell) {
  return u_showing != PLAIN_GRID && on_board(cell) ? texelFetch(u_known, cell, 0) : uvec4(0);
}

// ZERO, ONE or HIDDEN.
int value_of(ivec2 cell) {
  if (!on_board(cell)) return HIDDEN;
  if (u_showing != KNOWLEDGE) return int(texelFetch(u_truth, cell, 0).r);
  return int(texelFetch(u_known, cell, 0).r) - 1;
}

bool is_known(uvec4 state) { return state.r != 0u || u_showing == PLAIN_GRID; }

// `colour` as it looks under whatever the player does not know of the cell.
vec3 veiled(vec3 colour, int value, uvec4 state, float stripe) {
  if (is_known(state)) return colour;
  vec3 fog = mix(u_colours[FOG], u_colours[HATCH], stripe);
  if (value != HIDDEN) return mix(colour, fog, WASH);
  return state.a == 0u ? fog : u_colours[state.a % 2u == 1u ? GROUP : OPPOSITE];
}

// How much of a pixel lies inside a shape whose edge is `gap` cells away.
float cover(float gap) { return clamp(0.5 - gap * u_cell, 0.0, 1.0); }

// Cells too small for detail. Known ones outweigh the rest, so that a line of them stays visible
// when many cells share a pixel.
vec3 distant_colour() {
  int taps = clamp(int(ceil(1.0 / u_cell)), 1, 4);
  vec4 sum = vec4(0.0);
  for (int i = 0; i < taps * taps; ++i) {
    vec2 offset = ((vec2(i % taps, i / taps) + 0.5) / float(taps) - 0.5) / u_cell;
    ivec2 cell = clamp(ivec2(floor(v_at + offset)), ivec2(0), textureSize(u_known, 0) - 1);
    uvec4 state = state_of(cell);
    int value = value_of(cell);
    vec3 colour = veiled(u_colours[max(value, 0)], value, state, 0.0);
    // Candidates may stand on every other cell; counting a neighbour's keeps their tint even.
    bool possible = state.b == STILL_POSSIBLE || state_of(cell + ivec2(1, 0)).b == STILL_POSSIBLE;
    if (possible && state.r == 0u) colour = mix(colour, u_colours[CANDIDATE], 0.14);
    if (state.b == RULED_OUT) colour = mix(colour, u_colours[FAINT], 0.3);
    if (state.g == ASKED && u_cell < 2.0 * u_ratio) colour = mix(colour, u_colours[ONE], 0.7);
    sum += vec4(colour, 1.0) * (state.r != 0u ? 6.0 : 1.0);
  }
  return sum.rgb / sum.a;
}

// The distance from `at`, relative to the cell's centre, to the edge of its piece.
float hull_distance(ivec2 cell, vec2 at) {
  const float half_width = 0.39, radius = 0.26;
  ivec2 side = ivec2(step(0.0, at)) * 2 - 1;
  vec2 reach = abs(at);
  if (value_of(cell + ivec2(side.x, 0)) == ONE) reach.x = 0.0;
  if (value_of(cell + ivec2(0, side.y)) == ONE) reach.y = 0.0;
  return length(max(reach - (half_width - radius), 0.0)) - radius;
}

vec3 close_colour() {
  ivec2 cell = ivec2(floor(v_at));
  vec2 within = fract(v_at);
  vec2 at = within - 0.5;
  uvec4 state = state_of(cell);
  int value = value_of(cell);
  float css_cell = u_cell / u_ratio;

  float hull = u_hulls && value == ONE ? cover(hull_distance(cell, at)) : 0.0;
  vec3 colour = u_hulls ? mix(u_colours[ZERO], u_colours[ONE], hull) : u_colours[max(value, 0)];
  float period = 7.0 * u_ratio;
  float across = abs(mod((v_at.x + v_at.y) * u_cell, period) - period / 2.0);
  colour = veiled(colour, value, state, clamp(1.1 * u_ratio - across + 0.5, 0.0, 1.0));

  if (u_hulls && value == ZERO && state.r != 0u && state.b != RULED_OUT) {
    colour = mix(colour, u_colours[FAINT], 0.7 * cover(length(at) - 0.06));
  }
  // Whichever of two greys stands out more from the cell.
  bool pale = distance(colour, u_colours[FAINT]) > distance(colour, u_colours[FOG]) * 0.6;
  vec3 badge = u_colours[pale ? FAINT : FOG];
  if (state.b == RULED_OUT) {
    float stroke = abs(abs(at.x) - abs(at.y)) * 0.707 - min(0.03, 0.8 / css_cell);
    colour = mix(colour, badge, 0.75 * cover(max(stroke, length(at) - min(0.25, 8.0 / css_cell))));
  }
  if (state.g == ASKED) {
    float fold = (within.x + within.y - min(0.34, 12.0 / css_cell)) * 0.707;
    colour = mix(colour, badge, cover(fold));
  }

  float line = max(1.0, floor(u_ratio));
  if (any(lessThan(within * u_cell, vec2(line)))) {
    colour = mix(colour, u_colours[RULE], smoothstep(4.0, 16.0, css_cell) * (1.0 - hull));
  }

  // A candidate's dot sits on its bottom-right corner, so four cells share it.
  vec2 corner = floor(v_at + 0.5);
  if (state_of(ivec2(corner) - 1).b == STILL_POSSIBLE) {
    float radius = clamp(0.09, 1.3 / css_cell, 4.5 / css_cell);
    colour = mix(colour, u_colours[CANDIDATE], cover(length(v_at - corner) - radius));
  }
  return colour;
}

void main() { pixel = vec4(u_cell < 5.0 * u_ratio ? distant_colour() : close_colour(), 1.0); }
