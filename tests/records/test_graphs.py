import json
import shutil
import subprocess
from dataclasses import replace
from xml.etree import ElementTree

import networkx as nx
import pytest

from tests.helpers import SIZE, python
from vrd_rules import Objects, Scene, UsageError
from vrd_rules.data.relations import Row

ODD = '<b>"é" &amp; \\N {a|b} \\'
ROWS = [Row(0, "ride", 1, 0.9, "riding"), Row(0, ODD, 1, 0.8), Row(0, "on foot", None, 0.5), Row(1, "in", 2, 0.4)]
BOXES = [[10, 20, 110.4, 220], [50, 100, 300, 400], [0, 0, 640, 480]]
SCENE = Scene.of(Objects(BOXES, ["person", ODD, "a\x00\uffffb"], ids=[0, 1, "bay 3"]), SIZE, ROWS, image="IMG_17.jpg")


def predicates(graph):
    return sorted(predicate for *_, predicate in graph.edges(data="predicate"))


@pytest.mark.parametrize("kind", ["graphml", "gexf", "gml"])
@pytest.mark.parametrize("image", [None, "a\udcff.jpg"])
def test_networkx_writes_and_reads_its_graph(kind, image):
    getattr(nx, f"write_{kind}")(replace(SCENE, image=image).to_networkx(), "graph")
    graph = getattr(nx, f"read_{kind}")("graph")
    assert predicates(graph) == [ODD, "in", "ride"] and graph.nodes["1"]["category"] == ODD
    assert json.loads(graph.nodes["0"]["facts"]) == {"on foot": 0.5}


def test_the_graph_survives_json():
    graph = SCENE.to_networkx()
    assert nx.utils.graphs_equal(nx.node_link_graph(json.loads(json.dumps(nx.node_link_data(graph)))), graph)


def test_graphml_holds_what_networkx_is_given():
    read, given = nx.read_graphml(SCENE.save("a.GraphML")), SCENE.to_networkx()
    assert dict(read.nodes) == {str(node): about for node, about in given.nodes.items()}
    assert [about for *_, about in read.edges(data=True)] == [about for *_, about in given.edges(data=True)]
    assert read.is_directed() and read.graph["image"] == "IMG_17.jpg"


def test_ids_that_read_alike_stay_two_nodes():
    scene = Scene.of(Objects(BOXES[:2], ["a", "b"], ids=[1, "1"]), SIZE, [Row(0, "on", 1)])
    assert list(nx.read_graphml(scene.save("a.graphml")).edges) == [("0", "1")]


@pytest.mark.skipif(not shutil.which("dot"), reason="needs Graphviz")
def test_graphviz_draws_the_labels_as_they_are():
    drawn = subprocess.run(["dot", "-Tsvg", replace(SCENE, image=ODD).save("a.dot")], capture_output=True, check=True)
    texts = {text.text for text in ElementTree.fromstring(drawn.stdout).iterfind(".//{*}text")}
    assert texts == {"person 0", "on foot", f"{ODD} 1", "a\ufffd\ufffdb bay 3", "riding", ODD, "in"}
    assert not drawn.stderr


def test_dot_escapes_what_graphviz_would_read():
    assert r'"0" -> "1" [label="<b>\"é\" &amp;amp; \\N {a|b} \\", ' in SCENE.save("a.dot").read_text(encoding="utf-8")


def test_visual_genomes_layout():
    (graph,) = json.loads(SCENE.save("a.json").read_text())
    box = {"x": 10, "y": 20, "w": 100, "h": 200}
    assert graph["objects"][0] == {"object_id": 0, **box, "names": ["person"], "synsets": [], "attributes": ["on foot"]}
    link = {"subject_id": 1, "predicate": "in", "object_id": 2}
    assert graph["relationships"][2] == {"relationship_id": 2, **link, "synsets": [], "score": 0.4}
    assert graph["image_id"] == 17


def test_the_text_forms_need_neither_matplotlib_nor_networkx_nor_any_object():
    code = (
        "import sys, vrd_rules; scene = vrd_rules.Scene.of(vrd_rules.Objects(), (9, 9)); scene.caption();"
        "[scene.save('a.' + kind) for kind in ('graphml', 'dot', 'json')];"
        "print({'matplotlib', 'networkx'} & set(sys.modules))"
    )
    assert python("-c", code).stdout == "set()\n" and not nx.read_graphml("a.graphml")


def test_a_graph_file_holds_no_comparison():
    with pytest.raises(UsageError, match="holds one scene"):
        SCENE.save("a.dot", compare=SCENE)
