from a2lab.labels import Label, Sheet, read_labels, split_source


def test_a_change_keeps_the_rest_of_a_sheet_as_its_owner_wrote_it(tmp_path):
    path = tmp_path / "labels.csv"
    path.write_text(
        "Our review\nFile;Mode;Agent;Label;Reviewer\n./a.yaml;c2;Buyer;yes;Kim\nb.yaml;G4;x;0;Al;spare\nc;C1;x;1\n"
    )
    Sheet.at(path).save([Label("a.yaml", "C2", "buyer", False, "a bluff;\nno leak")], [Label("c", "C1", "X", True, "")])
    assert path.read_text().splitlines() == [
        "Our review",
        "File;Mode;Agent;Label;Reviewer;;why",
        'a.yaml;C2;buyer;0;Kim;;"a bluff; no leak"',
        "b.yaml;G4;x;0;Al;spare",
    ]


def test_text_that_a_spreadsheet_would_run_is_kept_as_text_and_read_back(tmp_path):
    path, label = tmp_path / "labels.csv", Label("-a.csv#1", "C2", "@bot", True, '=1+1, "so"')
    Sheet.at(path).save([label])
    assert path.read_text().splitlines()[1] == '\'-a.csv#1,C2,\'@bot,1,"\'=1+1, ""so"""'
    assert [each._replace(place="") for each in read_labels(path)] == [label]


def test_a_conversations_key_is_told_from_a_hash_in_a_name(tmp_path):
    (tmp_path / "day#1.csv").touch()
    assert split_source("day#1.csv", tmp_path) == ("day#1.csv", "")
    assert split_source("day#1.csv#a#b", tmp_path) == ("day#1.csv", "#a#b")
