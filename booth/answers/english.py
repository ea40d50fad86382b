"""The English that any booth hears: words that carry no topic, and ways of saying the same thing."""

from booth.words import word_set

FUNCTION_WORDS = word_set("""
    a an the this that these those it its itself they them their theirs there here i me my mine myself we us
    our ours ourselves you your yours yourself he him his she her one ones someone somebody anyone anybody
    something anything everything am is are was were be been being do does did done doing have has had having
    can could will would shall should may might must of in on at to from by for with about as into onto per
    via within through over up out and or but so if then than also too either both any some each all such
    what which who whom whose when where why how whether not no never without s
    please just really actually basically exactly even ever still already currently again very quite pretty
    roughly approximately maybe perhaps well ok okay yes yeah um uh guys folks thing things stuff kind kinds
    sort sorts type types bit tell explain describe know mean like want wanted wondering else now today
    away gonna wanna gotta kinda sorta nicely
    """)
NEGATIONS = word_set("not no never without except cannot")

# These shape a question without choosing its topic: "does it run on X" is "is X supported".
LIGHT_WORDS = word_set("""
    work run support use get got offer provide available availability compatible compatibility integrate
    possible able allow let come make take go give need require handle include exist find see look
    put keep kept made option way version feature product tool solution software service system platform
    plug hook play best easiest simplest
    policy accept company many much long lot people main good happen say call time
    """)

# The first of each line stands for the rest. Longer phrases are tried first.
SAME_MEANING = """
    price, pricing, cost, fee, expensive, pricey, cheap, cheaper, cheapest, affordable
    price, pay, payment, price tag, set me back, set us back
    free, free of charge, no cost, no charge, without paying
    try, trial, try out, test drive, evaluate, evaluation
    start, get started, getting started, get going, begin, first steps, quickstart, quick start
    signup, sign up, register, create an account, make an account, open an account
    login, log in, sign in, log on
    install, installation, set up, setup, set it up
    selfhost, self host, self hosted, self hosting, on prem, on premise, on premises, onprem, self managed
    selfhost, own server, own servers, own hardware, own infrastructure, host it myself, host it ourselves
    selfhost, run it myself, run it ourselves, own data center, own machines
    opensource, open source, open sourced
    documentation, docs
    compare, comparison, differ, different, difference, versus, vs, better than, stack up, instead of
    buy, purchase
    discount, deal, promo, promotion, coupon, voucher
    charge, recharge
    waterproof, water proof, water resistant
    return, send it back, give it back
    app, application
    maximum, max
    minimum, min
    private, privacy
    phone, telephone
    enable, turn on, switch on, activate
    disable, turn off, switch off, deactivate
    delete, remove, erase, get rid of, wipe
    fast, faster, fastest, quick, quickly, speed, speedy
    big, bigger, biggest, large, larger, largest, size
    memory, ram
    employee, staff, headcount
    weigh, weight, heavy
    loud, noisy, noise, quiet, quieter, silent
    height, tall
    width, wide
    iphone, ios
    secure, security, safe, safety
    europe, eu, european
    usa, america, united states, the us
    ship, deliver, delivery, shipping
    warranty, guarantee
    refund, money back
    located, based, headquartered, headquarters, hq, you from
    hiring, recruiting, job, jobs, career, careers, vacancies, openings, open positions, open roles
    contact, get in touch, reach out, reach you
    founder, founded, cofounder
    offline, without internet, without the internet, without an internet connection, no internet
    wifi, wi fi
    email, e mail
    backup, back up, backed up, back it up
    shutdown, shut down, shutting down, discontinued, end of life, sunset
    license, licence, licensing
    color, colour
    plan, tier
    photo, picture, image
    repair, fix
    choose, pick
    child, kid, children
    monthly, per month, a month
    yearly, annual, annually, per year, a year
    mac, macos, macbook, os x, mac os
    kubernetes, k8s
    javascript, js
    postgres, postgresql
    database, db
    authentication, auth, authenticate
    configure, config, configuration
    demo, demonstration
    swag, merch, merchandise, freebies, goodies, giveaways
    toilet, restroom, bathroom, washroom
    """

# Their stems are other words: "production" is not about the product.
UNSTEMMED = word_set("production productivity optional university universal general news")

# Models take these for paraphrases, since they turn up in the same sentences.
OPPOSITES = """
    send receive, import export, upload download, read write, start stop, start end, open close, buy sell
    add delete, enable disable, minimum maximum, before after, input output, indoor outdoor, inside outside
    increase decrease, first last, public private, arrive leave, rent buy, lend borrow, deposit withdraw
    """

NUMBERS = dict(
    zip(
        "two three four five six seven eight nine ten eleven twelve twenty thirty fifty hundred".split(),  # noqa: SIM905
        map(str, [*range(2, 13), 20, 30, 50, 100]),
        strict=True,
    )
)
