// Tablehand's enclosure, in millimetres. The player sits at -y, and z = 0 is the tray's floor.
// openscad -D 'part="tray"' -o tray.stl enclosure.scad

part = "assembled"; // [assembled, tray, console, caps, case, lid, mast, arm, lamp]

/* [Tray] */
tray_width = 200;
tray_depth = 150;
wall_height = 35;
wall = 6;
// The biggest cube or die that will be thrown
cube_size = 19;

/* [Camera] */
// From the tray's floor to the lens
lens_height = 240;
// Degrees from the top of the picture to its bottom; 41 is a Camera Module 3
field_of_view = 41;
// To spare on each side, for a mount that is not quite straight
margin = 5;
camera_holes = [21, 12.5];

/* [Lamp] */
lamp_height = 130;
lamp_length = 180;

/* [Fittings] */
speaker_diameter = 50;
switch_hole = 7.2;
switch_plunger = 6;
led_hole = 5.2;
// Room between parts that slide together
fit = 0.3;

/* [Hidden] */
$fn = 32;
shell = 2.4;
base = 8;
screw = 3.2;
outer = [tray_width + 2 * wall, tray_depth + 2 * wall];
console = [outer.x, 46, base + 22];
case = [outer.x, 84, base + wall_height];
post = 20;
mast_y = outer.y / 2 + case.y - shell - post / 2 - 4;
lamp_y = mast_y - post / 2 - 14;
socket = 24;
arm_z = lens_height + 12;
buttons = ["talk", "prev", "next", "ok", "swap", "back"];
cap_size = 24;
cap_height = 10;
well = 12;
bolts = [-70, 70];

// The picture is 4:3, and must take in the top of a cube that lies against any wall.
half_view = (lens_height - cube_size) * tan(field_of_view / 2);
assert(half_view >= tray_depth / 2 + margin && half_view * 4 / 3 >= tray_width / 2 + margin,
       "The camera cannot see the whole tray: raise lens_height.");
// A glossy top face mirrors the lamp into the lens at one place only, which must lie beyond the far wall.
glare_y = lamp_y * (lens_height - cube_size) / (lens_height + lamp_height - 2 * cube_size);
assert(glare_y > tray_depth / 2, "The lamp will glare off the dice: lower lamp_height.");
echo(pixels_per_mm = 480 / half_view, glare_beyond_wall = glare_y - tray_depth / 2);

// Centred in x and y, and standing on z = 0.
module block(size, corner = 3) {
    linear_extrude(size.z) offset(corner) square([size.x, size.y] - [2, 2] * corner, center = true);
}

module hole_along_y(diameter, length) rotate([90, 0, 0]) cylinder(d = diameter, h = length, center = true);

module wire_channel(length) translate([0, 0, -base - 1]) block([16, length, 6], 1);

// Blind in the tray, so that no screw head can pass for a pip.
module joints(y, diameter, length) for (x = bolts) translate([x, y, 2]) hole_along_y(diameter, length);

module tray() {
    difference() {
        translate([0, 0, -base]) block([outer.x, outer.y, base + wall_height]);
        block([tray_width, tray_depth, wall_height + 1], 6);
        wire_channel(outer.y + 4);
        for (side = [-1, 1]) joints(side * outer.y / 2, 2.5, 2 * wall - 2);
    }
    // Only the near wall has bumps.
    for (x = [-tray_width / 2 + 10 : 12 : tray_width / 2 - 10])
        translate([x, -(tray_depth + wall) / 2, wall_height]) sphere(d = wall - 0.4, $fn = 16);
}

module outline(button) {
    r = cap_size / 2;
    if (button == "talk") circle(r + 2);
    if (button == "prev") translate([2, 0]) rotate(180) circle(r + 3, $fn = 3);
    if (button == "next") polygon(r * [[-1, -.5], [0, -.5], [0, -1], [1.1, 0], [0, 1], [0, .5], [-1, .5]]);
    if (button == "ok") square(cap_size - 3, center = true);
    if (button == "swap") polygon([for (i = [0 : 9]) (i % 2 ? .6 : 1.2) * r * [sin(36 * i), cos(36 * i)]]);
    if (button == "back") for (angle = [45, 135]) rotate(angle) square([cap_size + 3, 9], center = true);
}

function button_x(i) = (i - 2.5) * (console.x - 14) / 6;

module cap(button) difference() {
    linear_extrude(cap_height, convexity = 4) outline(button);
    translate([0, 0, -1]) cylinder(d = switch_plunger + fit / 2, h = 4);
}

// Each cap rides in a well of its own shape, which stops it turning. The switch is bolted through the well's floor.
module console() translate([0, -(outer.y + console.y) / 2, 0]) difference() {
    top = console.z - base;
    translate([0, 0, -base]) block(console);
    translate([0, 0, -base - 1]) block(console - [2 * shell, 2 * shell, well + shell - 1]);
    for (i = [0 : 5]) translate([button_x(i), -3, top - well]) {
        linear_extrude(well + 1, convexity = 4) offset(delta = 2 * fit) outline(buttons[i]);
        cylinder(d = 12, h = well + 1);
        cylinder(d = switch_hole, h = 20, center = true);
    }
    translate([(button_x(0) + button_x(1)) / 2, 15, 0]) cylinder(d = led_hole, h = 2 * console.z, center = true);
    translate([0, console.y / 2, 0]) wire_channel(10);
    joints(console.y / 2, screw, 10);
}

module vents(count, length) for (i = [1 : count]) translate([(i - (count + 1) / 2) * 6, 0]) square([2.5, length], true);

// The Pi lies with its USB sockets at the left wall and its power socket towards the back.
module case() translate([0, (outer.y + case.y) / 2, -base]) {
    pi_holes = [for (x = [0, 58], y = [0, 49]) [-case.x / 2 + shell + 24 + x, -case.y / 2 + shell + 8 + y, 0]];
    difference() {
        union() {
            difference() {
                block(case);
                translate([0, 0, shell]) block(case - [2, 2, 0] * shell);
            }
            for (at = pi_holes) translate(at) cylinder(d = 6, h = shell + 4);
            translate([0, mast_y - (outer.y + case.y) / 2, 0]) block([post + 8, post + 8, case.z], 1);
        }
        for (at = pi_holes) translate(at + [0, 0, 1]) cylinder(d = 2.2, h = 10);
        translate([0, mast_y - (outer.y + case.y) / 2, shell]) block([post + fit, post + fit, case.z], 1);
        translate([-case.x / 2, pi_holes[0].y + 24.5, shell + 4]) block([10, 56, 19], 1);
        translate([pi_holes[2].x - 8, case.y / 2, shell + 1]) block([16, 10, 13], 1);
        translate([60, case.y / 2, case.z - 8]) block([20, 10, 9], 1);
        translate([0, -case.y / 2, base]) wire_channel(10);
        translate([0, 0, base]) joints(-case.y / 2, screw, 10);
    }
}

module lid() translate([0, (outer.y + case.y) / 2, wall_height]) difference() {
    union() {
        block([case.x, case.y, shell]);
        translate([0, 0, -3]) linear_extrude(3, convexity = 4) difference() {
            square([case.x, case.y] - [2, 2] * (shell + 1), center = true);
            square([case.x, case.y] - [4, 4] * (shell + 1), center = true);
        }
        translate([58, 0, -3]) difference() {
            cylinder(d = speaker_diameter + 4, h = 3);
            translate([0, 0, -1]) cylinder(d = speaker_diameter + fit, h = 5);
        }
    }
    // Open at the back for the mast, and long enough to pass the camera's cable.
    translate([0, mast_y - (outer.y + case.y) / 2, -5]) block([post + 9, post + 24, 10], 1);
    translate([0, 0, -0.01]) linear_extrude(shell + 1, convexity = 20) {
        translate([-58, -4]) vents(9, 40);
        translate([58, 0]) intersection() {
            circle(d = speaker_diameter - 6);
            vents(9, speaker_diameter);
        }
    }
}

module mast() translate([0, mast_y, shell - base]) block([post, post, arm_z + base - shell], 1);

module sleeve(height) difference() {
    block([post + 8, post + 8, height], 1);
    translate([0, 0, -1]) block([post + fit, post + fit, height + 2], 1);
}

// The camera hangs under the plate, with the bottom of its picture towards the player.
module arm() translate([0, 0, arm_z]) difference() {
    union() {
        translate([0, mast_y, -socket]) sleeve(socket);
        translate([0, (mast_y + post / 2 + 4 - 16) / 2, 0]) block([post + 8, mast_y + post / 2 + 4 + 16, 4], 1);
        for (side = [-1, 1]) hull() {
            translate([side * (post / 2 + 2.5), mast_y - post / 2 - 2, -socket]) block([3, 3, socket], 1);
            translate([side * (post / 2 + 2.5), 24, -1]) block([3, 3, 1], 1);
        }
    }
    for (x = [-.5, .5], y = [0, 1]) translate([x * camera_holes.x, y * camera_holes.y, -1]) cylinder(d = 2.2, h = 6);
    translate([0, 40, -1]) cylinder(d = 6.6, h = 6); // a webcam's tripod screw
}

// A trough for an LED strip, aimed at the middle of the tray. Tracing paper goes over its mouth.
module lamp() translate([0, 0, lamp_height]) {
    translate([0, mast_y, -8]) difference() {
        sleeve(16);
        translate([0, post / 2, 8]) hole_along_y(2.5, 12); // a screw clamps it to the mast
    }
    translate([0, lamp_y, 0]) difference() {
        union() {
            rotate([180 - atan(lamp_y / lamp_height), 0, 0]) translate([0, 0, -7]) block([lamp_length, 18, 14], 1);
            translate([0, 7, -4]) block([post, 10, 12], 1);
        }
        rotate([180 - atan(lamp_y / lamp_height), 0, 0]) translate([0, 0, -5]) block([lamp_length - 4, 14, 20], 1);
    }
}

module assembled() {
    color("slategray") tray();
    color("darkgreen") block([tray_width - 1, tray_depth - 1, 0.5], 6);
    color("lightsteelblue") { console(); case(); mast(); arm(); }
    color("gainsboro") { lid(); lamp(); }
    color("black") translate([0, 0, lens_height]) cylinder(d = 12, h = 12);
    for (i = [0 : 5]) translate([button_x(i), -(outer.y + console.y) / 2 - 3, console.z - base - 4])
        color(["red", "gold", "gold", "limegreen", "orchid", "white"][i]) cap(buttons[i]);
    for (die = [[-50, 10, 20], [-5, -25, 50], [45, 20, 5]])
        color("ivory") translate([die.x, die.y, 0.5]) rotate(die.z) block([16, 16, 16], 2);
}

// Each part comes out the way up that it prints.
if (part == "assembled") assembled();
if (part == "tray") tray();
if (part == "console") rotate([180, 0, 0]) console();
if (part == "caps") for (i = [0 : 5]) translate([button_x(i), 0, cap_height]) rotate([180, 0, 0]) cap(buttons[i]);
if (part == "case") case();
if (part == "lid") rotate([180, 0, 0]) lid();
if (part == "mast") rotate([90, 0, 45]) mast();
if (part == "arm") rotate([180, 0, 0]) arm();
if (part == "lamp") lamp();
