// Every view and dialog, with ordinary positions and awkward ones.
const LONG = "{123456,{-98765/64|-123457}|{-234567/128|-345678},-456789}";
const KO = "A={15|B};B={A|C};C={D|-12};D={14|C};A";

export const LINKS = {
  walls: [
    "g={5|{4|0}}&t=1/2",
    "g={7,{14|6}|{0|-4}}&t=3&pin={4|0}&tour=5&show=built.more",
    `g=${LONG}&t=1234/7&pin=${LONG}&show=built.more`,
    "g=±1±2±3±4±5±6±7±8±9±10±11±12±13&show=built.more",
    "g={6|{5|{4|0}}}&open=R0&step=1",
    `g=${KO}&komaster=both&show=built.more&players=black-white&numbers=mixed`,
    "g={1234567|{7654321|1234567},{1000000|-1000000",
    `g=${LONG}<{4|0}<{1234567|7654321/8}`,
    "g={0|{0|*}}%2B^*",
    "g=1/2^3",
    "g=±2&copy=1&aside=v%3D2%26g%3D{123456|{654321|-123456}}",
    "g={4|0}&embed=1",
    `g={4|0}&aside=g={9|1}&aside=g=${LONG}`,
  ],
  sente: [
    "view=sente&g={20|{8|{4|2}},{{8|4}|0}}&show=results.models.readings",
    "view=sente&g={123456|{98765/64|{1001/8|-54321}}}&show=results.models.readings",
  ],
  board: [
    "view=board&g=3+{0|-3}+{0|-4}+{2|{0|-3}}&side=left&costs=1&copies=3&show=plans.switches",
    "view=board&g={123456|-98765/64}+{{10001|-20002}|-300003/8}+ko(1,0)&show=plans",
    'view=board&g={123456|-98765/64}+{{10001|-20002}|-300003/8}+Domineering("..|..")&side=right&first=right&costs=1&show=plans',
  ],
  go: ["view=go&t=1/2&tap=play", "view=go&goban=1x4o1-1xxxooo1-xx1xo1oo-1xxxooo1-xxxxxxoo-1x1x2o1&show=fights", "view=go&goban=1x4o1-1xxxooo1-xx1xo1oo-1xxxooo1-xxxxxxoo-1x1x2o1&problem=0&tried=Bcc&starts=right", "view=go&goban=2o2ooox2-2oxxxxxx2-1oox4xx1-11&fights=A-tap-0-3", "view=go&goban=6-6-6&record=Baa.Wfa.Bab.Wfb.Bbb.Web.Bcb.Wdb&made=8",
    "view=go&goban=1xoo1o3-1xxxxo3-3xoo3-3xo4-3xo4-3xo4-3xo4-3xoooo1-3x1xo2&record=Bei.Wea.B.W&black=Ann&white=Bo&review=0&judge=1"],
  games: [
    'view=games&g=Domineering("....|....|....|....")&show=more.paste',
    'view=games&g=Amazons("x..%23o.|..%23%23..")&tool=left&computer=right&players=black-white',
    "v=2&view=games&g=Nim(3,25,700)",
    "v=2&view=games&g=Kayles(4)%2BKayles(7)&tool=left&computer=right&show=functions",
    "v=2&view=games&g=Cutcake(3,8)",
    'view=games&g=Snort("L-.-.(-R;-)")',
    "view=games&g=Clobber(Grid.Empty(2,128))",
    'view=games&g=Hackenbush("(l:Ar:Bl:C;r:Cl:A;ee)")&show=cuts',
    'view=games&g=TopplingDominoes("llre.r")&tool=right',
    'view=games&g=A=rules(both: "xo......" -> ".x......" any); A("xo......|ox......")&patterns=left: "xo"&show=patterns',
    'view=games&g=TopplingDominoes("lr")&kept=g=TopplingDominoes("llrrllrrllrrllrr")',
  ],
  census: [
    "view=census",
    "view=census&template={20|{b|{c|d}}}&ranges=b,c,d in 0..4&claim=&show=readings",
    "view=census&random=100&claim=crossover<=T&columns=gap=2*T;depth&across=gap&given=T&show=claims.formulas",
    "view=census&cells=4&ruleset=Clobber",
    "view=census&template=Domineering(Grid.Empty(1,n))&ranges=n in 1..9&claim=",
    "view=census&template={a|b}&ranges=a,b in -4..4&claim=&values=1&show=rows",
  ],
  dialogs: ["g={4|0}&show=examples", "g={4|0}&show=settings", "g={4|0}&show=export", "g={4|0}&show=notation", "g={4|0}&show=glossary&term=sente", "view=go&show=boards"],
};
