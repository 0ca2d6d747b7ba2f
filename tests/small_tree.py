"""A small strategy, written out by hand in each format."""

from clueful.study.trees.tree import Tree

ANSWERS = ["bound", "found", "hound", "mount"]
EXTRA_GUESSES = ["chief"]
TREE = Tree(
    "bound",
    {
        "bgggb": Tree("mount", {}),
        "bgggg": Tree("chief", {"bbbby": Tree("found", {}), "bybbb": Tree("hound", {})}),
    },
)
TEXTS = {
    "tree": """\
bound BGGGB1 mount GGGGG2
      BGGGG1 chief BBBBY2 found GGGGG3
                   BYBBB2 hound GGGGG3
      GGGGG1
""",
    "paths": """\
bound
bound,chief,found
bound,chief,hound
bound,mount
""",
    "json": """\
{"guess":"bound","branches":{"bgggb":"mount","bgggg":
{"guess":"chief","branches":{"bbbby":"found","bybbb":"hound"}}}}
""",
}
