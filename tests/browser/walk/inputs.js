// What the walk opens and types: the ordinary, the awkward and the wrong.
export const LINKS = [
  "#g={7,{14|6}|{0|-4}}&t=3",
  "#g={100|0}&t=30",
  "#g={6|{5|{4|0}}}&open=R0&step=1",
  "#g={0|1/2}&below=1&t=-1/2&pin={1|1/3}&pin={4|",
  "#g={4|0}+{2|0}&t=1/2&pin={4|0}&pin={2|0}&lines=0&tour=7",
  "#g={{20|1},{19|2},{18|3},{17|4},{16|5},{15|6},{14|7},{13|8},{12|9},{11|10}|-9}",
  "#g=±1±2±3±4±5±6±7±8±9",
  "#g={1,{{0|-4}|-5}|{8|{4|2}},-20}&view=sente",
  "#g={20|{5|{{4|3}|0}}}&view=sente&ambient=9",
  "#g={10|0}+{6|0}+{2|0}&view=board",
  "#g=A={4|0};B={6|{5|0}};A+B-{2|{0|-3}} // three&view=board&side=left&costs=1&copies=0",
  "#g=&view=board",
  "#view=census&template={20|{b|c}}&ranges=b,c in 0..6",
  "#view=census&template={20|{{a|b}|c}}&ranges=a,b,c in 0..5&order=a>b>c&sort=crossover&fails=rule",
  "#view=census&cells=5",
  '#g=Domineering("...|...")&view=domineering&t=1/4',
  '#g=Domineering("..%23..|..%23..|.%23%23%23.")&view=domineering',
  "#view=domineering",
  "#g={5|{4|0}}&t=1/2&embed=1",
  "#g=G={0|^};G=^+^+*=^^>{4|{1|0}}&t=1/2",
  "#g={2,5|3*5}<{4|0}&view=board",
  "#g={0|{0|-2}}+^*+*2&view=board&side=left&costs=1",
  "#g={5|{4|0}}&t=1/2&starts=right&lines=0",
  "#g=A={4|0};{{9|A},3|A} // shared&players=black-white&numbers=decimals&t=1/3",
  "#g={8,{14|6}|{0|-4}}&show=built.more&numbers=mixed",
  "#g={5|ko(2,-2,2)}&t=1/2&starts=right",
  "#g=A={15|B};B={A|C};C={D|-12};D={14|C};A&komaster=both&show=built.more",
  "#g=A={B|0};B={9|C};C={D|0};D={9|A};A&t=1",
  "#g=ko(1,0)+{4|0}&view=board&komaster=right",
  "#view=go",
  "#view=go&goban=xPPPPo-xxxooo-6&tap=play&solver=right&t=1/2",
  "#view=go&goban=xOPOo-xxooo&show=losses&komaster=both",
  "#view=go&goban=6-6-6&record=Baa.Wfa.Bab.Wfb.Bbb.Web.Bcb.Wdb&made=8",
  '#g=Go("xxxooo|x....o")+{4|0}&view=board',
  "#g={4|0}&t=hot&colour=red",
];

const POSITIONS = [
  "{5|{4|0}}", "{24|0}", "{1|-1}+{1|-1}", "3", "^*", "{1|1/3}", "5||4|0", "-{2|{0|-3}}", "2×{4|{1|0}}", "{8|{4|2}} // note",
  "A={4|0}; {5|A}", '{3|-1} + Clobber("xxo")', 'Domineering("..|..|.#")', "{{9|7},{12|1}|{-1|-8},{0|-20}}", "{4|", "{3|2|1}", "1} + {2", "<b>", "",
  "{4|0} > {3|-1}", "1 >", "{2,5|0}", "[5|[4|0]]", "^[3]*", "{4|0} Cool 1", "ko(1,0)", "A={3|B}; B={A|0}", "A={A|0}; A", 'Go("xO.Oo|xxooo")',
];
const NUMBERS = ["0", "1/2", "2", "15/16", "31/64", "3", "40", "-1/2", "1/0", "x", ""];

/** For each box, by its name, the texts to type. The first pattern that matches counts. */
export const TEXTS = [
  [/^(Rows|Columns)$/, ["1", "2", "3", "4", "0", "99x", ""]],
  [/^(Exact|Step|Top|Score|Example)/, NUMBERS],
  [/^Template/, ["{20|{b|c}}", "{9|{b|{c|0}}}", "{{b|c}|-9}", "{20|{b|v}}", "{20|{b|"]],
  [/^Ranges/, ["b, c in 0..4", "b in 0..5; c in 0..2 step 1/2", "b, v in 0..3", "b in 3..1", ""]],
  [/^Orderings/, ["", "b > c", "b >", "b > z"]],
  [/^Find/, ["{4 | 0}", "4|", "−", "zzz", ""]],
  [/^Paste SGF/, ["$$ -----\n$$ X S S S O\n$$ X X X X O", "(;SZ[5];B[ba];W[da];B[bb];W[db])", "$$ X ?", "(;B[aa", ""]],
  [/^Size/, ["5", "4x3", "19", "0", "x", ""]],
  [/^One row/, ["...\n...", "..\n.#", "..\n.", "?", ""]],
  [/./, POSITIONS],
];
