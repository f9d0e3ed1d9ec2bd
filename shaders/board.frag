// Draws every cell from its state, so a frame costs the same whatever the size of the board.
// It colours cells as `Shades` does.

precision highp float;
precision highp int;
precision highp usampler2D;

uniform usampler2D u_known;  // CellState: value, basis, badge, group.
uniform usampler2D u_truth;  // Symbols.
uniform ivec2 u_size;   // Columns and rows.
uniform float u_cell;   // Device pixels to a cell.
uniform float u_ratio;  // Device pixels to a CSS pixel.
uniform vec3 u_bodies[32];
uniform int u_forms[32];  // 16 times a symbol's form, and its arms.
uniform vec3 u_groups[8];
uniform vec3 u_colours[7];

in vec2 v_at;
out vec4 pixel;

const int KNOWLEDGE = 0, TRUTH = 1, SYMBOLS = 2, FOGGY = 3, ROWS_RISE = 4, CHEQUERED = 5,
          STARTS_DARK = 6, DOTS_AT_CORNERS = 7, SHAPED = 8, CROSSES = 9, DOTS = 10, GLOWS = 11,
          ASKED_ENLARGED = 12;
const int FOG = 0, HATCH = 1, RULE = 2, FAINT = 3, CANDIDATE = 4, DIM = 5, ASKED_LINE = 6;
const int HULL = 2, PIPE = 3;
const uint ASKED = 2u, RULED_OUT = 1u, STILL_POSSIBLE = 2u;
const int HIDDEN = -1;
const float WASH = 0.4, DIMMING = 0.6, GLOW = 0.18, CHEQUER = 0.13;

// The shader is compiled for each value of FLAGS, since a weak GPU takes both sides of a branch.
#define has(flag) ((FLAGS & (1 << flag)) != 0)

// Cells count from the top left of the screen. Off the board, all is zero.
uvec4 fetch(usampler2D board, ivec2 cell) {
  if (any(greaterThanEqual(uvec2(cell), uvec2(u_size)))) return uvec4(0);
  return texelFetch(board, has(ROWS_RISE) ? ivec2(cell.x, u_size.y - 1 - cell.y) : cell, 0);
}

uvec4 state_of(ivec2 cell) { return has(KNOWLEDGE) ? fetch(u_known, cell) : uvec4(0); }

bool is_veiled(uvec4 state) { return has(FOGGY) && state.r == 0u; }

int symbol_of(ivec2 cell, uvec4 state) {
  if (is_veiled(state) && !has(TRUTH)) return HIDDEN;
  int real = has(SYMBOLS) ? int(fetch(u_truth, cell).r) : 0;
  return real != 0 ? real : max(int(state.r) - 1, 0);
}

// `colour` under the cell's fog and tints.
vec3 tinted(vec3 colour, int symbol, uvec4 state, float stripe) {
  vec3 fog = mix(u_colours[FOG], u_colours[HATCH], stripe);
  if (symbol == HIDDEN) {
    colour = state.a == 0u ? fog : u_groups[(state.a - 1u) % 8u];
  } else if (is_veiled(state)) {
    colour = mix(colour, fog, WASH);
  }
  if (state.b == RULED_OUT && !has(CROSSES)) colour = mix(colour, u_colours[DIM], DIMMING);
  if (state.b == STILL_POSSIBLE && has(GLOWS)) colour = mix(colour, u_colours[CANDIDATE], GLOW);
  return colour;
}

// How much of a pixel lies inside a shape whose edge is `gap` cells away.
float cover(float gap) { return clamp(0.5 - gap * u_cell, 0.0, 1.0); }

// Whether a cell that was asked about lies within a pixel or so. Any line of them meets a diagonal.
bool is_near_asked() {
  int reach = min(int(1.25 * u_ratio / u_cell), 4);
  ivec2 cell = ivec2(floor(v_at));
  bool near = state_of(cell).g == ASKED;
  for (int i = -reach; i <= reach; ++i) {
    if (i != 0) near = near || state_of(cell + i).g == ASKED || state_of(cell + ivec2(i, -i)).g == ASKED;
  }
  return near;
}

// Cells too small for shapes: the mean of a block of them. Its side is even where many share a
// pixel, so that what stands on every other cell makes no pattern.
vec3 distant_colour() {
  if (has(ASKED_ENLARGED) && is_near_asked()) return u_colours[ASKED_LINE];
  int taps = u_cell < 1.5 ? 2 : 1;
  ivec2 first = ivec2(floor(v_at - 0.5 * float(taps - 1)));
  vec3 sum = vec3(0.0);
  for (int i = 0; i < taps * taps; ++i) {
    ivec2 cell = clamp(first + ivec2(i & 1, i >> 1), ivec2(0), u_size - 1);
    uvec4 state = state_of(cell);
    int symbol = symbol_of(cell, state);
    sum += tinted(u_bodies[max(symbol, 0)], symbol, state, 0.0);
  }
  return sum / float(taps * taps);
}

bool holds(ivec2 cell, int symbol) { return symbol_of(cell, state_of(cell)) == symbol; }

// The distance from `at`, relative to the cell's centre, to the edge of its hull or pipe.
float body_distance(ivec2 cell, int symbol, int form, vec2 at) {
  const float radius = 0.24;
  bool hull = form / 16 == HULL;
  ivec2 side = ivec2(step(0.0, at)) * 2 - 1;
  bool across = hull ? holds(cell + ivec2(side.x, 0), symbol) : (form & (side.x < 0 ? 4 : 8)) != 0;
  bool along = hull ? holds(cell + ivec2(0, side.y), symbol) : (form & (side.y < 0 ? 1 : 2)) != 0;
  vec2 beyond = max(abs(at) - ((hull ? 0.39 : 0.28) - radius), 0.0);
  return min(across ? beyond.y : length(beyond), along ? beyond.x : length(beyond)) - radius;
}

vec3 with_badges(vec3 colour, uvec4 state, vec2 within) {
  float css_cell = u_cell / u_ratio;
  vec2 at = within - 0.5;
  // Whichever of two greys stands out more from the cell.
  bool pale = distance(colour, u_colours[FAINT]) > distance(colour, u_colours[FOG]) * 0.6;
  vec3 badge = pale ? u_colours[FAINT] : u_colours[FOG];
  if (state.b == RULED_OUT && has(CROSSES)) {
    float stroke = abs(abs(at.x) - abs(at.y)) * 0.707 - min(0.03, 0.8 / css_cell);
    colour = mix(colour, badge, 0.75 * cover(max(stroke, length(at) - min(0.25, 8.0 / css_cell))));
  }
  if (state.g == ASKED) {
    float fold = (within.x + within.y - min(0.34, 12.0 / css_cell)) * 0.707;
    colour = mix(colour, badge, cover(fold));
  }
  return colour;
}

vec3 with_dot(vec3 colour) {
  float css_cell = u_cell / u_ratio;
  float offset = has(DOTS_AT_CORNERS) ? 0.5 : 0.0;
  vec2 cell = floor(v_at - offset);
  if (state_of(ivec2(cell)).b != STILL_POSSIBLE) return colour;
  float radius = clamp(0.09, 1.3 / css_cell, 4.5 / css_cell);
  return mix(colour, u_colours[CANDIDATE], cover(length(v_at - cell - 0.5 - offset) - radius));
}

vec3 close_colour() {
  ivec2 cell = ivec2(floor(v_at));
  vec2 within = fract(v_at);
  uvec4 state = state_of(cell);
  int symbol = symbol_of(cell, state);

  int form = u_forms[max(symbol, 0)];
  vec3 colour = u_bodies[max(symbol, 0)];
  float body = 0.0;
  if (form / 16 >= HULL) {
    body = cover(body_distance(cell, symbol, form, within - 0.5));
    colour = mix(u_bodies[0], colour, body);
  }
  float period = 7.0 * u_ratio;
  float across = abs(mod((v_at.x + v_at.y) * u_cell, period) - period / 2.0);
  colour = tinted(colour, symbol, state, clamp(1.1 * u_ratio - across + 0.5, 0.0, 1.0));

  if (has(CHEQUERED)) {
    if ((((cell.x + cell.y) & 1) == 1) != has(STARTS_DARK)) colour *= 1.0 - CHEQUER * (1.0 - body);
  } else if (any(lessThan(within * u_cell, vec2(max(1.0, floor(u_ratio)))))) {
    colour = mix(colour, u_colours[RULE], smoothstep(4.0, 16.0, u_cell / u_ratio) * (1.0 - body));
  }
  colour = with_badges(colour, state, within);
  return has(DOTS) ? with_dot(colour) : colour;
}

void main() {
  if (has(SHAPED)) {
    pixel = vec4(close_colour(), 1.0);
  } else {
    pixel = vec4(has(KNOWLEDGE) || has(SYMBOLS) ? distant_colour() : u_bodies[0], 1.0);
  }
}
