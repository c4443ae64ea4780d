"""What the things in parcels are called."""

from .language import N_, _

_NAMES = {
    "propeller": N_("Propeller cap"),
    "unicorn": N_("Unicorn horn"),
    "firefighter": N_("Fire helmet"),
    "strawberry": N_("Strawberry hat"),
    "cowboy": N_("Cowboy hat"),
    "chef": N_("Chef’s hat"),
    "viking": N_("Viking helmet"),
    "bobble": N_("Bobble hat"),
    "duck": N_("Rubber duck"),
    "train": N_("Toy train"),
    "dinosaur": N_("Dinosaur"),
    "jack": N_("Jack-in-the-box"),
    "rocket": N_("Rocket"),
    "horse": N_("Rocking horse"),
    "parrot": N_("Parrot"),
    "drum": N_("Drum"),
    "doughnuts": N_("Doughnuts"),
    "ladybirds": N_("Ladybirds"),
    "jewels": N_("Jewels"),
    "fruit": N_("Fruit slices"),
    "rainbow": N_("Rainbow dice"),
    "gold": N_("Golden dice"),
    "candy": N_("Candy dice"),
    "ice": N_("Ice dice"),
}


def thing_name(thing: str) -> str:
    return _(_NAMES[thing])


def parcel_for(name: str) -> str:
    return _("A parcel for {name}!").format(name=name)
